Version: 1
Draft: true
ResourceType: {From: aws_securityhub_connector_v2, To: AWS::SecurityHub::ConnectorV2}
Properties:
  description: Description
  kms_key_arn: KmsKeyArn
  name: Name
  tags: Tags
Attributes:
  arn: {Value: 'att("ConnectorArn")'}
  connector_id: ConnectorId
# Unmapped: connector_provider
