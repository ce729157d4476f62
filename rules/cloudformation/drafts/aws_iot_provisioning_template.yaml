Version: 1
Draft: true
ResourceType: {From: aws_iot_provisioning_template, To: AWS::IoT::ProvisioningTemplate}
Properties:
  description: Description
  enabled: Enabled
  name: TemplateName
  pre_provisioning_hook:
    To: PreProvisioningHook
    Type: Map
    Schema:
      payload_version: PayloadVersion
      target_arn: TargetArn
  provisioning_role_arn: ProvisioningRoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  template_body: TemplateBody
  type: TemplateType
Attributes:
  arn: TemplateArn
