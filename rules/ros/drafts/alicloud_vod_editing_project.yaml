Version: 1
Draft: true
ResourceType: {From: alicloud_vod_editing_project, To: ALIYUN::VOD::EditingProject}
Properties:
  editing_project_name: EditingProjectName
  timeline: Timeline
  title: Title
Attributes:
  editing_project_name: EditingProjectName
  id: EditingProjectId
  timeline: Timeline
# Unmapped: cover_url, division
