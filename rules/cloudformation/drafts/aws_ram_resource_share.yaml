Version: 1
Draft: true
ResourceType: {From: aws_ram_resource_share, To: AWS::RAM::ResourceShare}
Properties:
  allow_external_principals: AllowExternalPrincipals
  name: Name
  permission_arns: PermissionArns
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: resource_share_configuration
