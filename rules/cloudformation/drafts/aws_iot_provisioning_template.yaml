Version: 1
Draft: true
ResourceType: {From: aws_iot_provisioning_template, To: AWS::IoT::ProvisioningTemplate}
Properties:
  description: Description
  enabled: {To: Enabled, Default: false}
  name: TemplateName
  pre_provisioning_hook:
    To: PreProvisioningHook
    Type: Map
    Schema:
      payload_version: {To: PayloadVersion, Default: "2020-04-01"}
      target_arn: TargetArn
  provisioning_role_arn: ProvisioningRoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  template_body: TemplateBody
  type: TemplateType
Attributes:
  arn: TemplateArn
  id: {Value: ref()}
