import hashlib

from harness import Stack, equal, fails

ARN = "arn:aws:sqs:us-east-1:123456789012:jobs"


def test_each_distinct_call_is_made_once_and_follows_its_operands(stack: Stack) -> None:
    stack.give("aws_sqs_queue.jobs", Arn=ARN)
    stack.deploy(Team="Équipe")
    equal(len(stack.custom("compute")), 5)
    equal(stack["aws_sns_topic.done"].properties["TopicName"], "équipe-" + hashlib.md5(ARN.encode()).hexdigest()[:6])
    stack.deploy(Team="OPS")
    equal(stack.outputs, {"Team": "ops", "Queue": "jobs"})


def test_it_fails_where_it_is_not_sure(stack: Stack) -> None:
    stack.give("aws_sqs_queue.jobs", Arn=ARN)
    with fails("lower() fails"):
        stack.deploy(Team="İzmir")
    with fails("needs escaping"):
        stack.deploy(Team='a "b"')


def test_lists_and_patterns_that_only_the_deployment_knows(stack: Stack) -> None:
    given = {"Team": "ops", "Owner": "", "Zones": "c,a,a,b", "Ranks": "9,10,B,a,9", "Leads": "x,x"}
    stack.deploy("lists", **given)
    equal(stack.outputs, {"Name": "ops-07", "Owner": "ops", "SecondZone": "b", "Ranks": "10 9 9 B a", "Lead": "x"})
    with fails("one() fails"):
        stack.deploy("lists", **given | {"Leads": "x,y"})
    with fails("format() fails"):
        stack.deploy("lists", **given | {"Team": "%[1]d"})
