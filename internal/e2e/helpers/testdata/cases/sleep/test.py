from harness import Stack, equal


def test_it_passes_its_triggers_on(stack: Stack) -> None:
    stack.give("aws_sqs_queue.jobs", Arn="arn:aws:sqs:us-east-1:123456789012:jobs")
    stack.deploy()
    equal(stack.outputs, {"Queue": "arn:aws:sqs:us-east-1:123456789012:jobs"})


def test_only_new_triggers_make_it_wait_again(stack: Stack) -> None:
    stack.repeats = False
    stack.deploy()
    stack.deploy("longer")
    equal(stack.function.slept, [90])
    stack.deploy("triggered")
    equal(stack.function.slept, [90, 90, 0.5])
