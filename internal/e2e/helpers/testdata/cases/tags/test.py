import json

from harness import ACCOUNT, REGION, Json, Stack, client, equal

DOCUMENT = {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "s3:GetObject", "Resource": "*"}]}


def as_map(tags: list[Json]) -> Json:
    return {tag["Key"]: tag["Value"] for tag in tags}


def subnets() -> list[str]:
    return [subnet["SubnetId"] for subnet in client("ec2").describe_subnets()["Subnets"]][:2]


def tags_of(subnet: str) -> Json:
    return as_map(client("ec2").describe_subnets(SubnetIds=[subnet])["Subnets"][0].get("Tags", []))


def test_tags_follow_the_source_and_leave_others_alone(stack: Stack) -> None:
    iam = client("iam")
    policy = iam.create_policy(PolicyName="read", PolicyDocument=json.dumps(DOCUMENT), Tags=[{"Key": "Theirs", "Value": "1"}])["Policy"][
        "Arn"
    ]
    stack.give("aws_iam_policy.read", Ref=policy)
    stack.give(
        "aws_iam_instance_profile.web", Ref="web", Arn=iam.create_instance_profile(InstanceProfileName="web")["InstanceProfile"]["Arn"]
    )
    one = subnets()[0]

    stack.deploy(Subnet=one)
    equal(as_map(iam.list_policy_tags(PolicyArn=policy)["Tags"]), {"Theirs": "1", "Team": "shop", "Old": ""})
    equal(as_map(iam.get_instance_profile(InstanceProfileName="web")["InstanceProfile"]["Tags"]), {"Team": "web", "Old": ""})
    equal(tags_of(one), {"role": "elb"})

    stack.deploy("changed", Subnet=one)
    equal(as_map(iam.list_policy_tags(PolicyArn=policy)["Tags"]), {"Theirs": "1", "Team": "bank"})
    equal(iam.get_instance_profile(InstanceProfileName="web")["InstanceProfile"].get("Tags", []), [])
    equal(tags_of(one), {"tier": ""})

    iam.delete_policy(PolicyArn=policy)  # what is gone needs no untagging
    stack.delete()
    equal(tags_of(one), {})


def test_services_spell_tags_in_their_own_ways(stack: Stack) -> None:
    elb = client("elbv2")
    balancer = elb.create_load_balancer(Name="web", Subnets=subnets())["LoadBalancers"][0]["LoadBalancerArn"]
    answer = {"Type": "fixed-response", "FixedResponseConfig": {"StatusCode": "404", "ContentType": "text/plain"}}
    listener = elb.create_listener(LoadBalancerArn=balancer, Protocol="HTTP", Port=80, DefaultActions=[answer])["Listeners"][0][
        "ListenerArn"
    ]
    stack.give("aws_lb_listener.web", Ref=listener)
    stack.give("aws_glue_catalog_database.shop", Ref="shop")
    database = f"arn:aws:glue:{REGION}:{ACCOUNT}:database/shop"

    def tags() -> list[Json]:
        return [
            as_map(elb.describe_tags(ResourceArns=[listener])["TagDescriptions"][0]["Tags"]),
            client("glue").get_tags(ResourceArn=database)["Tags"],
        ]

    stack.deploy("others")
    equal(tags(), [{"Team": "web"}, {"Team": "web"}])
    stack.delete()
    equal(tags(), [{}, {}])


def test_only_the_root_volume_gets_its_tags(stack: Stack) -> None:
    ec2 = client("ec2")
    image = ec2.describe_images(Owners=["amazon"])["Images"][0]
    devices = [{"DeviceName": name, "Ebs": {"VolumeSize": 8}} for name in (image["RootDeviceName"], "/dev/sdh")]
    instance = ec2.run_instances(ImageId=image["ImageId"], MinCount=1, MaxCount=1, BlockDeviceMappings=devices)["Instances"][0]
    stack.give("aws_instance.web", Ref=instance["InstanceId"])
    stack.deploy("volume", Image=image["ImageId"])
    tags = {volume["Attachments"][0]["Device"]: as_map(volume.get("Tags", [])) for volume in ec2.describe_volumes()["Volumes"]}
    equal(tags, {image["RootDeviceName"]: {"Team": "shop", "Name": "root"}, "/dev/sdh": {}})
