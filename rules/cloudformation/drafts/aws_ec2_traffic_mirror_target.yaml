Version: 1
Draft: true
ResourceType: {From: aws_ec2_traffic_mirror_target, To: AWS::EC2::TrafficMirrorTarget}
Properties:
  description: Description
  gateway_load_balancer_endpoint_id: GatewayLoadBalancerEndpointId
  network_interface_id: NetworkInterfaceId
  network_load_balancer_arn: NetworkLoadBalancerArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:traffic-mirror-target/${ref()}"'}
  id: {Value: ref()}
