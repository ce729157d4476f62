Version: 1
Draft: true
ResourceType: {From: aws_service_discovery_instance, To: AWS::ServiceDiscovery::Instance}
Properties:
  attributes: InstanceAttributes
  service_id: ServiceId
# Unmapped: instance_id
