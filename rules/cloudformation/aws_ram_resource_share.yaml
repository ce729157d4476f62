Version: 1
ResourceType: {From: aws_ram_resource_share, To: AWS::RAM::ResourceShare}
Properties:
  name: Name
  allow_external_principals: {To: AllowExternalPrincipals, Default: false}
  permission_arns: PermissionArns
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: Arn
  arn: Arn
