# Wrong formulas, and running another program. The properties need both, and `judge` borrows them.
add_compile_options($<$<CONFIG:Release>:-O1>)
wythoff_add_module(faults faults)
wythoff_add_module(process process)
