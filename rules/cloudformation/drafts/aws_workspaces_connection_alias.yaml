Version: 1
Draft: true
ResourceType: {From: aws_workspaces_connection_alias, To: AWS::WorkSpaces::ConnectionAlias}
Properties:
  connection_string: ConnectionString
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  state: ConnectionAliasState
