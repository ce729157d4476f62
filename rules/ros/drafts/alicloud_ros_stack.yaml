Version: 1
Draft: true
ResourceType: {From: alicloud_ros_stack, To: ALIYUN::ROS::Stack}
Properties:
  tags: {To: Tags, Handler: tags_dict_to_list}
  template_body: {To: TemplateBody, Handler: json_load}
  template_url: TemplateURL
  template_version: TemplateVersion
# Unmapped: create_option, deletion_protection, disable_rollback, notification_urls, parameters, ram_role_name, replacement_option, retain_all_resources, retain_resources, stack_name, stack_policy_body, stack_policy_during_update_body, stack_policy_during_update_url, stack_policy_url, timeout_in_minutes, use_previous_parameters
