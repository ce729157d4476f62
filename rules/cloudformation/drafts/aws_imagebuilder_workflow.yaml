Version: 1
Draft: true
ResourceType: {From: aws_imagebuilder_workflow, To: AWS::ImageBuilder::Workflow}
Properties:
  change_description: ChangeDescription
  data: Data
  description: Description
  kms_key_id: KmsKeyId
  name: Name
  tags: Tags
  type: Type
  uri: Uri
  version: Version
Attributes:
  arn: Arn
  id: {Value: ref()}
