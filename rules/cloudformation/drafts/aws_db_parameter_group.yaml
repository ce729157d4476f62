Version: 1
Draft: true
ResourceType: {From: aws_db_parameter_group, To: AWS::RDS::DBParameterGroup}
Properties:
  description: Description
  family: Family
  name: DBParameterGroupName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  name: DBParameterGroupName
# Unmapped: name_prefix, parameter, skip_destroy
