Version: 1
Draft: true
ResourceType: {From: aws_route53_record, To: AWS::Route53::RecordSet}
Properties:
  health_check_id: HealthCheckId
  name: Name
  set_identifier: SetIdentifier
  ttl: TTL
  type: Type
# Unmapped: alias, allow_overwrite, cidr_routing_policy, failover_routing_policy, geolocation_routing_policy, geoproximity_routing_policy, latency_routing_policy, multivalue_answer_routing_policy, records, weighted_routing_policy, zone_id
