Version: 1
Draft: true
ResourceType: {From: aws_docdb_cluster_parameter_group, To: AWS::DocDB::DBClusterParameterGroup}
Properties:
  description: Description
  family: Family
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  name: {Value: ref()}
# Unmapped: name_prefix, parameter
