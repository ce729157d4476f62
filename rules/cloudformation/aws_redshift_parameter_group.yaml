Version: 1
ResourceType: {From: aws_redshift_parameter_group, To: AWS::Redshift::ClusterParameterGroup}
Properties:
  name: ParameterGroupName
  family: ParameterGroupFamily
  description: {To: Description, Default: Managed by Terraform}
  parameter: {To: Parameters, Type: List, Schema: {name: ParameterName, value: {To: ParameterValue, KeepEmpty: true}}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:redshift:${region}:${account}:parametergroup:${ref()}"'}
