Version: 1
ResourceType: {From: alicloud_data_works_project, To: ALIYUN::DataWorks::Project}
Properties:
  project_name: ProjectIdentifier
  display_name: ProjectName
  description: ProjectDescription
  dev_environment_enabled: {To: ProjectMode, Values: {true: 3, false: 2}}
  dev_role_disabled: DisableDevelopment
  resource_group_id: ResourceGroupId
  pai_task_enabled: {Only: [false], Harmless: PAI tasks are off unless asked}
  status: {Default: Available, Only: [Available], Harmless: a new workspace is available}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: Id
