Version: 1
ResourceType: {From: alicloud_datahub_project, To: ALIYUN::DATAHUB::Project}
Properties:
  name: {To: ProjectName, Respelled: lower(value)}
  comment: {To: Comment, Default: project added by terraform}
Attributes:
  id: {Value: lower(self.name)}
Checked: source
