Version: 1
Draft: true
ResourceType: {From: aws_qbusiness_application, To: AWS::QBusiness::Application}
Properties:
  attachments_configuration:
    To: AttachmentsConfiguration
    Type: Map
    Schema:
      attachments_control_mode: AttachmentsControlMode
  description: Description
  display_name: DisplayName
  encryption_configuration:
    To: EncryptionConfiguration
    Type: Map
    Schema:
      kms_key_id: KmsKeyId
  iam_service_role_arn: RoleArn
  identity_center_instance_arn: IdentityCenterInstanceArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: ApplicationArn
  id: {Value: ref()}
  identity_center_application_arn: IdentityCenterApplicationArn
