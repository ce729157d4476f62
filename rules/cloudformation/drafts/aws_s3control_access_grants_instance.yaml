Version: 1
Draft: true
ResourceType: {From: aws_s3control_access_grants_instance, To: AWS::S3::AccessGrantsInstance}
Properties:
  identity_center_arn: IdentityCenterArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  access_grants_instance_arn: AccessGrantsInstanceArn
  access_grants_instance_id: AccessGrantsInstanceId
# Unmapped: account_id
