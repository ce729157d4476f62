import json

from harness import ACCOUNT, REGION, Stack, client, equal


def test_what_cloudformation_does_not_give_is_read_from_the_service(stack: Stack) -> None:
    user = client("iam").create_user(UserName="ann")["User"]
    group = client("iam").create_group(GroupName="staff")["Group"]
    stack.give("aws_iam_user.ann", Ref="ann", Arn=user["Arn"])
    stack.give("aws_iam_group.staff", Ref="staff", Arn=group["Arn"])
    stack.give("aws_db_instance.main", Ref="main", DBInstanceArn=f"arn:aws:rds:{REGION}:{ACCOUNT}:db:main")
    stack.give("aws_lambda_function.web", Ref="web", Arn=f"arn:aws:lambda:{REGION}:{ACCOUNT}:function:web")
    # moto takes seconds to load these two services.
    answers = {"DescribeDBInstances": {"DBInstances": [{"EngineVersion": "8.0.39"}]}, "GetFunctionConfiguration": {"CodeSize": 512}}
    stack.function.before = lambda call, params: answers.get(call.rpartition(":")[2])
    stack.deploy()
    equal(stack.outputs, {"User": user["UserId"], "Group": group["GroupId"], "Version": "8.0.39", "Size": "512"})


def test_a_policy_is_copied_as_text(stack: Stack) -> None:
    document = {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "s3:GetObject", "Resource": "*"}]}
    client("iam").create_policy(PolicyName="model", PolicyDocument=json.dumps(document))
    stack.deploy("copy")
    equal(json.loads(stack["aws_iam_role_policy.copy"].properties["PolicyDocument"]), document)
