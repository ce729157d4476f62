from harness import Json, Stack, client, equal, fails

RULE = "AWS::ElasticLoadBalancingV2::ListenerRule"
ANSWER = [{"Type": "fixed-response", "FixedResponseConfig": {"ContentType": "text/plain", "StatusCode": "200"}}]


def add_rule(listener: str, priority: int) -> None:
    conditions = [{"Field": "path-pattern", "Values": ["/"]}]
    client("elbv2").create_rule(ListenerArn=listener, Priority=priority, Conditions=conditions, Actions=ANSWER)


def make_rule(properties: Json) -> Json:
    """Fails, as the service does, if the priority is taken."""
    add_rule(properties["ListenerArn"], int(properties["Priority"]))
    return {}


def new_listener(name: str) -> str:
    subnets = [subnet["SubnetId"] for subnet in client("ec2").describe_subnets()["Subnets"][:2]]
    balancer = client("elbv2").create_load_balancer(Name=name, Subnets=subnets)["LoadBalancers"][0]["LoadBalancerArn"]
    made = client("elbv2").create_listener(LoadBalancerArn=balancer, Protocol="HTTP", Port=80, DefaultActions=ANSWER)
    return str(made["Listeners"][0]["ListenerArn"])


def priorities(stack: Stack, *names: str) -> list[int]:
    return [int(stack["aws_lb_listener_rule." + name].properties["Priority"]) for name in names]


def test_rules_take_turns_and_keep_their_numbers(stack: Stack) -> None:
    listener = new_listener("shared")
    add_rule(listener, 7)
    stack.give(RULE, make_rule)
    stack.deploy(Listener=listener)
    equal(priorities(stack, "first", "second"), [8, 9])

    stack.deploy("changed", Listener=listener)
    equal(priorities(stack, "first", "fixed", "early", "late"), [8, 20, 21, 22])

    stack.deploy(Listener=new_listener("empty"))
    equal(priorities(stack, "first", "second"), [1, 2])


def test_a_full_listener_fails(stack: Stack) -> None:
    listener = new_listener("full")
    add_rule(listener, 50000)
    with fails("set a priority"):
        stack.deploy(Listener=listener)
