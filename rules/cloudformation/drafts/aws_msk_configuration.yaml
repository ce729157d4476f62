Version: 1
Draft: true
ResourceType: {From: aws_msk_configuration, To: AWS::MSK::Configuration}
Properties:
  description: Description
  kafka_versions: KafkaVersionsList
  name: Name
  server_properties: ServerProperties
Attributes:
  arn: Arn
  id: {Value: ref()}
