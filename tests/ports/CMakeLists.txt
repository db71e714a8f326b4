wythoff_add_python_tests(LABEL proofs FILES test_printer.py test_stamp.py)
wythoff_add_python_tests(LABEL package FILES test_npm.py test_pip.py)
if(WYTHOFF_BUILD_COMMAND) # It gives the hard cases that the ports must answer alike.
  wythoff_add_python_tests(LABEL proofs FILES test_answers.py)
endif()
