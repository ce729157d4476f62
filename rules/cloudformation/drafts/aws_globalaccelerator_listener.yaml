Version: 1
Draft: true
ResourceType: {From: aws_globalaccelerator_listener, To: AWS::GlobalAccelerator::Listener}
Properties:
  accelerator_arn: AcceleratorArn
  client_affinity: ClientAffinity
  port_range:
    To: PortRanges
    Type: List
    Schema:
      from_port: FromPort
      to_port: ToPort
  protocol: Protocol
Attributes:
  arn: ListenerArn
  id: {Value: ref()}
