Version: 1
ResourceType: {From: alicloud_log_project, To: ALIYUN::SLS::Project}
Properties:
  project_name: Name
  name: Name
  description: Description
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: Name
  name: {Value: self.project_name}
  project_name: {Value: self.name}
Checked: source
