Version: 1
Draft: true
ResourceType: {From: aws_connect_user_hierarchy_group, To: AWS::Connect::UserHierarchyGroup}
Properties:
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: UserHierarchyGroupArn
# Unmapped: instance_id, parent_group_id
