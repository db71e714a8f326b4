(** Merges the states that no word tells apart. Moore's refinement proposes a representative for
    each state. Nothing is proved about it: its result is checked. *)
From Coq Require Import PArith List Bool.
From Wythoff Require Import Words Machines Tabulate.
Import ListNotations.

Definition hash_state {S} (hash : S -> positive) (q : state S) : positive :=
  match q with Sure false => 1 | Sure true => 2 | At s => hash s end.

(** Keys grow by only one bit an item, since a lookup takes a step for every bit. *)
Definition mix (sofar item : positive) : positive := sofar~0 + item.

Fixpoint hash_tree (t : tree numbered) (sofar : positive) : positive :=
  match t with
  | Leaf q => mix sofar (hash_state id q)
  | Test _ _ t0 t1 => hash_tree t1 (hash_tree t0 sofar)
  end.

Definition choice : Type := Map.t numbered.

Definition representative (chosen : choice) (q : numbered) : numbered :=
  match q with
  | Sure _ => q
  | At n => match Map.find n chosen with Some r => r | None => q end
  end.

(** * Refinement *)

Definition class : Type := list (positive * (bool * tree numbered)).

(** Parts the members by their answers and by the classes that they lead to. A part is represented
    by its first member, unless [parts] already holds one that behaves alike. *)
Definition split_class (chosen : choice) (members : class) parts : list (numbered * class) :=
  let place parts member :=
    let '(n, (answer, t)) := member in
    let behaviour := rename (representative chosen) t in
    let key := hash_tree behaviour 1 in
    let fix join candidates :=
      match candidates with
      | [] => [(answer, behaviour, (At n, [member]))]
      | (a, b, (r, others)) as part :: rest =>
        if eqb a answer && same_tree b behaviour then (a, b, (r, member :: others)) :: rest
        else part :: join rest
      end in
    Map.add key (join (bucket key parts)) parts in
  flat_map (fun entry => map snd (snd entry)) (Map.elements (fold_left place members parts)).

(** A class that is represented by [Sure b] keeps that name for the members which still act so. *)
Definition seeds (r : numbered) :=
  match r with
  | Sure b => Map.add (hash_tree (Leaf r) 1) [(b, Leaf r, (r, [] : class))] (Map.empty _)
  | At _ => Map.empty _
  end.

Definition choose (chosen : choice) (part : numbered * class) : choice :=
  fold_left (fun chosen member => Map.add (fst member) (fst part) chosen) (snd part) chosen.

(** One pass over the classes. Each sees the splits before it, and one of a single state is done. *)
Definition refine '(chosen, classes) : choice * list (numbered * class) + choice :=
  let pass '(chosen, later, changed) (old : numbered * class) :=
    match old with
    | (At _, [_]) | (_, []) => (chosen, later, changed)
    | (r, members) =>
      match split_class chosen members (seeds r) with
      | [_] => (chosen, old :: later, changed)
      | parts => (fold_left choose parts chosen, parts ++ later, true)
      end
    end in
  let '(chosen, classes, changed) := fold_left pass classes (chosen, [], false) in
  if changed then inl (chosen, classes) else inr chosen.

Definition propose (A : stored) : option choice :=
  let (yes, no) := partition (fun member => fst (snd member)) (Map.elements (rows A)) in
  let classes := [(Sure true, yes); (Sure false, no)] in
  loop refine (fold_left choose classes (Map.empty _), classes).

(** * The check *)

Section Quotient.
  Context (A : stored) (chosen : choice).

  Definition merged (q : numbered) := rename (representative chosen) (branches A q).

  Definition faithful : bool :=
    forallb (fun '(n, r) => eqb (answer A r) (answer A (At n)) && same_tree (merged r) (merged (At n)))
      (Map.elements chosen).

  Definition quotient : machine positive :=
    {| start := representative chosen (first A); final := final A; next n := merged (At n) |}.

  Lemma quotient_says w : faithful = true -> says quotient w = says A w.
  Proof.
    intros checked. assert (alike : forall q, let r := representative chosen q in
                              answer A r = answer A q /\ merged r = merged q).
    { intros [b | n]; [easy |]. cbn [representative]. destruct Map.find eqn:found; [| easy].
      apply Map.elements_correct, (proj1 (forallb_forall _ _) checked), andb_prop in found.
      now destruct found as [?%eqb_prop ?%same_tree_eq]. }
    unfold says. enough (run quotient w = representative chosen (run A w)) as -> by apply alike.
    induction w as [| l w IH]; [reflexivity |]. cbn [run].
    rewrite IH, <- (leaf_at_rename (representative chosen)). fold (merged (run A w)).
    rewrite <- (proj2 (alike (run A w))). now destruct representative.
  Qed.
End Quotient.

(** The least stored machine that says what [M] does. *)
Definition build {S} (hash : S -> positive) (same : S -> S -> bool) (M : machine S) :=
  let? A := tabulate hash same M in
  let? chosen := propose A in
  if faithful A chosen then tabulate id Pos.eqb (quotient A chosen) else None.

Theorem build_says {S} hash same (M : machine S) A w :
  build hash same M = Some A -> (forall s t, same s t = true -> s = t) -> says A w = says M w.
Proof.
  unfold build. destruct (tabulate hash same M) as [B |] eqn:stores; [| easy].
  destruct propose as [chosen |]; [| easy]. destruct faithful eqn:checked; [| easy].
  intros merges same_eq. rewrite (tabulate_says _ _ _ Peqb_true_eq _ _ merges).
  now rewrite quotient_says, (tabulate_says _ _ _ same_eq _ _ stores).
Qed.

Fixpoint same_list {A} (same : A -> A -> bool) (xs ys : list A) : bool :=
  match xs, ys with
  | [], [] => true
  | x :: xs, y :: ys => if same x y then same_list same xs ys else false
  | _, _ => false
  end.

Lemma same_list_eq {A} (same : A -> A -> bool) : (forall x y, same x y = true -> x = y) ->
  forall xs ys, same_list same xs ys = true -> xs = ys.
Proof.
  intros same_eq. induction xs as [| x xs IH]; intros [| y ys]; cbn; try easy.
  destruct (same x y) eqn:?; [| easy]. intros. f_equal; auto.
Qed.

Definition same_pair {A B} (same_fst : A -> A -> bool) (same_snd : B -> B -> bool) p q : bool :=
  if same_fst (fst p) (fst q) then same_snd (snd p) (snd q) else false.

Lemma same_pair_eq {A B} (same_fst : A -> A -> bool) (same_snd : B -> B -> bool) :
  (forall x y, same_fst x y = true -> x = y) -> (forall x y, same_snd x y = true -> x = y) ->
  forall p q, same_pair same_fst same_snd p q = true -> p = q.
Proof.
  intros ? ? [a b] [c d]. unfold same_pair. cbn.
  destruct (same_fst a c) eqn:?; [| easy]. intros. f_equal; auto.
Qed.
