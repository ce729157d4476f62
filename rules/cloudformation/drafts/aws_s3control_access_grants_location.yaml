Version: 1
Draft: true
ResourceType: {From: aws_s3control_access_grants_location, To: AWS::S3::AccessGrantsLocation}
Properties:
  iam_role_arn: IamRoleArn
  location_scope: LocationScope
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  access_grants_location_arn: AccessGrantsLocationArn
  access_grants_location_id: AccessGrantsLocationId
# Unmapped: account_id
