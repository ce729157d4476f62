Version: 1
Draft: true
ResourceType: {From: aws_verifiedaccess_group, To: AWS::EC2::VerifiedAccessGroup}
Properties:
  description: Description
  policy_document: PolicyDocument
  tags: {To: Tags, Handler: tags_dict_to_list}
  verifiedaccess_instance_id: VerifiedAccessInstanceId
Attributes:
  creation_time: CreationTime
  last_updated_time: LastUpdatedTime
  owner: Owner
  verifiedaccess_group_arn: VerifiedAccessGroupArn
  verifiedaccess_group_id: VerifiedAccessGroupId
# Unmapped: sse_configuration
