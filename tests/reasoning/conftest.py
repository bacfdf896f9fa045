from tests.reasoning.guard import fail_on_false_threads

fail_on_false_threads()
