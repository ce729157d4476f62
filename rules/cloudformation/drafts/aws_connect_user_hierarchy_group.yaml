Version: 1
Draft: true
ResourceType: {From: aws_connect_user_hierarchy_group, To: AWS::Connect::UserHierarchyGroup}
Properties:
  instance_id: {To: InstanceArn, Value: '"arn:${partition}:connect:${region}:${account}:instance/${value}"'}
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: UserHierarchyGroupArn
# Unmapped: parent_group_id
