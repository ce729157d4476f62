Version: 1
Draft: true
ResourceType: {From: aws_lb_target_group, To: AWS::ElasticLoadBalancingV2::TargetGroup}
Properties:
  ip_address_type: IpAddressType
  name: Name
  port: Port
  protocol: Protocol
  protocol_version: ProtocolVersion
  tags: {To: Tags, Handler: tags_dict_to_list}
  target_control_port: TargetControlPort
  target_type: TargetType
  vpc_id: VpcId
Attributes:
  arn: TargetGroupArn
  load_balancer_arns: LoadBalancerArns
  name: TargetGroupName
# Unmapped: connection_termination, deregistration_delay, health_check, lambda_multi_value_headers_enabled, load_balancing_algorithm_type, load_balancing_anomaly_mitigation, load_balancing_cross_zone_enabled, name_prefix, preserve_client_ip, proxy_protocol_v2, slow_start, stickiness, target_failover, target_group_health, target_health_state
