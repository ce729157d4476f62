Version: 1
Draft: true
ResourceType: {From: aws_m2_application, To: AWS::M2::Application}
Properties:
  definition:
    To: Definition
    Type: Map
    Schema:
      content: Content
      s3_location: S3Location
  description: Description
  engine_type: EngineType
  kms_key_id: KmsKeyId
  name: Name
  role_arn: RoleArn
  tags: Tags
Attributes:
  application_id: ApplicationId
  arn: ApplicationArn
  id: {Value: 'att("ApplicationId")'}
