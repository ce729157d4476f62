Version: 1
ResourceType: {From: alicloud_ros_stack, To: ALIYUN::ROS::Stack}
Properties:
  template_url: TemplateURL
  template_version: TemplateVersion
  timeout_in_minutes: {To: TimeoutMins, Default: 60}
  tags: {To: Tags, Handler: tags_dict_to_list}
  template_body: {To: TemplateBody, Value: 'startswith(trimspace(body), "{") ? document(body) : keep(merge(yamldecode(body), version))'}
  parameters: {To: Parameters, Value: raw(value), Handler: ros_parameters}
  stack_name: {Unsupported: ROS names a nested stack itself}
  stack_policy_body: {Unsupported: a nested stack has no policy of its own}
  stack_policy_url: {Unsupported: a nested stack has no policy of its own}
  deletion_protection: {Default: Disabled, Only: [Disabled], Harmless: a stack is not protected unless asked}
  disable_rollback: {Default: false, Only: [false], Harmless: a failed stack is rolled back unless asked}
  create_option: {Only: [KeepStackOnCreationComplete], Harmless: the stack is kept unless asked}
  retain_all_resources: {Only: [false], Harmless: resources are deleted with the stack unless asked}
Let:
  # regex() needs the whole text: a reference left in it would be resolved in the nested stack, not in this one.
  body: regex("(?s).*", self.template_body)
  # yamldecode() reads an unquoted version as a date.
  version: '{ROSTemplateFormatVersion = "2015-09-01"}'
