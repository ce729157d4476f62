Version: 1
Draft: true
ResourceType: {From: aws_service_discovery_instance, To: AWS::ServiceDiscovery::Instance}
Properties:
  attributes: InstanceAttributes
  instance_id: InstanceId
  service_id: ServiceId
