"""The kind call, and through it what the core does for every kind."""

import signal

from function import Inbox
from harness import Json, Stack, aws_error, client, equal, fails


def delays() -> dict[str, str]:
    sqs = client("sqs")
    urls = sqs.list_queues().get("QueueUrls", [])
    return {url.split("/")[-1]: sqs.get_queue_attributes(QueueUrl=url, AttributeNames=["All"])["Attributes"]["DelaySeconds"] for url in urls}


def fail_once(stack: Stack, failing: str, error: Exception) -> None:
    errors = [error]

    def before(call: str, params: Json) -> None:
        if call == failing and errors:
            raise errors.pop()

    stack.function.before = before


def test_create_update_replace_delete(stack: Stack) -> None:
    stack.deploy()
    equal(stack.outputs["Url"], client("sqs").get_queue_url(QueueName="jobs")["QueueUrl"])
    stack.deploy("slower")
    equal(delays(), {"jobs": "9"})
    stack.deploy("renamed")
    equal(delays(), {"tasks": "5"})
    stack.delete()
    equal(delays(), {})


def test_parameters_get_their_types_and_answers_are_read(stack: Stack) -> None:
    stack.repeats = False
    stack.deploy("repository")
    equal(stack.outputs["Url"], "123456789012.dkr.ecr.us-east-1.amazonaws.com/app")
    stack.delete()
    equal(stack.function.calls[-1], ("ecr:DeleteRepository", {"repositoryName": "app", "force": True}))


def test_the_last_of_a_kind_is_deleted_by_the_new_code(stack: Stack) -> None:
    stack.deploy()
    stack.deploy("other_kind")
    equal(delays(), {})


def test_a_failed_update_is_rolled_back_and_quotes_nothing(stack: Stack) -> None:
    stack.function.secrets.append("hunter2")
    stack.deploy()
    for source, action in [("slower", "SetQueueAttributes"), ("renamed", "CreateQueue")]:
        fail_once(stack, "sqs:" + action, aws_error("Invalid", action, "hunter2 is too short"))
        with fails(action + " failed with Invalid"):
            stack.deploy(source)
        equal(delays(), {"jobs": "5"})


def test_any_exception_is_answered(stack: Stack) -> None:
    stack.function.secrets.append("hunter2")
    fail_once(stack, "sqs:CreateQueue", ValueError("hunter2"))
    with fails("ValueError"):
        stack.deploy()


def test_a_new_policy_is_waited_for(stack: Stack) -> None:
    fail_once(stack, "sqs:CreateQueue", aws_error("AccessDenied"))
    stack.deploy()
    equal(stack.function.slept, [2])


def test_it_answers_before_lambda_ends_it(stack: Stack) -> None:
    def hang(call: str, params: Json) -> None:
        equal(signal.alarm(0), 870)
        try:
            signal.raise_signal(signal.SIGALRM)
        except Exception:  # as botocore does, to try again
            pass

    stack.function.before = hang
    with fails("ran out of time"):
        stack.deploy()


def test_what_a_failed_creation_made_is_deleted(stack: Stack) -> None:
    stack.repeats = False
    for answer, reason in [({}, "no repository.repositoryUri"), ({"repository": {"repositoryUri": "é" * 700}}, "4096 bytes")]:
        client("ecr").create_repository(repositoryName="app")
        stack.function.before = lambda call, params, answer=answer: answer if call == "ecr:CreateRepository" else None
        with fails(reason):
            stack.deploy("repository")
        equal(client("ecr").describe_repositories()["repositories"], [])


def test_a_failed_creation_deletes_nothing_of_another(stack: Stack) -> None:
    client("ecr").create_repository(repositoryName="app")
    with fails("RepositoryAlreadyExistsException"):
        stack.deploy("repository")
    equal(len(client("ecr").describe_repositories()["repositories"]), 1)


def test_a_lost_answer_is_sent_again(stack: Stack) -> None:
    stack.repeats = False
    Inbox.refusals = 3
    stack.deploy()
    equal(stack.function.slept, [1, 2, 4])
