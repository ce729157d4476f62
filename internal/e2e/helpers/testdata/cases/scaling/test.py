from harness import Stack, client, equal


def test_they_keep_their_names(stack: Stack) -> None:
    scaling = client("autoscaling")
    scaling.create_launch_configuration(LaunchConfigurationName="web", ImageId="ami-12c6146b", InstanceType="t3.micro")
    zones = [scaling.meta.region_name + "a"]
    scaling.create_auto_scaling_group(
        AutoScalingGroupName="web", LaunchConfigurationName="web", MinSize=0, MaxSize=3, AvailabilityZones=zones
    )

    # moto's answer to this call lacks the ARN, so the test answers in its place.
    stack.function.before = lambda call, _: {"PolicyARN": "arn:policy"} if call.endswith("PutScalingPolicy") else None

    stack.deploy()
    policy = dict(stack.function.calls)["autoscaling:PutScalingPolicy"]
    equal((policy["PolicyName"], policy["ScalingAdjustment"], policy["Cooldown"]), ("busy", 2, 120))
    equal(stack.outputs["Arn"], "arn:policy")
    [action] = scaling.describe_scheduled_actions()["ScheduledUpdateGroupActions"]
    equal((action["ScheduledActionName"], action["DesiredCapacity"], action.get("MinSize")), ("night", 1, None))

    stack.deploy(Name="calm")
    calls = dict(stack.function.calls)
    equal(calls["autoscaling:PutScalingPolicy"]["PolicyName"], "calm")
    equal(calls["autoscaling:DeletePolicy"], {"AutoScalingGroupName": "web", "PolicyName": "busy"})

    stack.delete()
    equal(scaling.describe_scheduled_actions()["ScheduledUpdateGroupActions"], [])
