Version: 1
Draft: true
ResourceType: {From: alicloud_log_dashboard, To: ALIYUN::SLS::Dashboard}
Properties:
  dashboard_name: DashboardName
  display_name: DisplayName
  project_name: ProjectName
# Unmapped: attribute, char_list
