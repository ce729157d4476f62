Version: 1
Draft: true
ResourceType: {From: aws_sesv2_tenant, To: AWS::SES::Tenant}
Properties:
  tags: {To: Tags, Handler: tags_dict_to_list}
  tenant_name: TenantName
Attributes:
  tenant_arn: Arn
