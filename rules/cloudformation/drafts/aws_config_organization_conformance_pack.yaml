Version: 1
Draft: true
ResourceType: {From: aws_config_organization_conformance_pack, To: AWS::Config::OrganizationConformancePack}
Properties:
  delivery_s3_bucket: DeliveryS3Bucket
  delivery_s3_key_prefix: DeliveryS3KeyPrefix
  excluded_accounts: ExcludedAccounts
  name: OrganizationConformancePackName
  template_body: TemplateBody
  template_s3_uri: TemplateS3Uri
Attributes:
  id: {Value: ref()}
# Unmapped: input_parameter
