Version: 1
ResourceType: {From: aws_ebs_default_kms_key, To: Custom::EbsDefaultKey}
Helper:
  Kind: call
  Allow:
    - {Actions: [ec2:ModifyEbsDefaultKmsKeyId, ec2:ResetEbsDefaultKmsKeyId], On: '"*"'}
Constants: {Service: ec2, Create.Action: ModifyEbsDefaultKmsKeyId, Delete.Action: ResetEbsDefaultKmsKeyId}
Properties:
  key_arn: Create.Parameters.KmsKeyId
Attributes:
  id: {Value: self.key_arn}
