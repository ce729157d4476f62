Version: 1
Draft: true
ResourceType: {From: alicloud_datahub_project, To: ALIYUN::DATAHUB::Project}
Properties:
  comment: Comment
  name: ProjectName
