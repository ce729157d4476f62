Version: 1
Draft: true
ResourceType: {From: aws_config_conformance_pack, To: AWS::Config::ConformancePack}
Properties:
  delivery_s3_bucket: DeliveryS3Bucket
  delivery_s3_key_prefix: DeliveryS3KeyPrefix
  name: ConformancePackName
  template_body: TemplateBody
  template_s3_uri: TemplateS3Uri
Attributes:
  id: {Value: ref()}
# Unmapped: input_parameter
