Version: 1
ResourceType: {From: data.aws_lb_listener, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [elasticloadbalancing:DescribeListeners], On: '"*"'}
Constants: {Service: elbv2, Operation: describe_listeners, Select: Listeners}
Properties:
  arn: {To: Parameters.ListenerArns, Value: '[value]'}
  load_balancer_arn: {To: Parameters.LoadBalancerArn, When: '!given(self.arn)'}
  port: {To: Where, Value: '[{Path = "Port", In = [value]}]'}
Attributes:
  id: {Value: 'given(self.arn) ? self.arn : found("ListenerArn")'}
  arn: {Value: found("ListenerArn")}
  load_balancer_arn: {Value: found("LoadBalancerArn")}
  port: {Value: found("Port")}
  protocol: {Value: found("Protocol")}
  ssl_policy: {Value: found("SslPolicy")}
  certificate_arn: {Value: 'found("Certificates[0].CertificateArn")'}
