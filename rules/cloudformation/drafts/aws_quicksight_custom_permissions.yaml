Version: 1
Draft: true
ResourceType: {From: aws_quicksight_custom_permissions, To: AWS::QuickSight::CustomPermissions}
Properties:
  aws_account_id: AwsAccountId
  capabilities:
    To: Capabilities
    Type: Map
    Schema:
      add_or_run_anomaly_detection_for_analyses: AddOrRunAnomalyDetectionForAnalyses
      create_and_update_dashboard_email_reports: CreateAndUpdateDashboardEmailReports
      create_and_update_data_sources: CreateAndUpdateDataSources
      create_and_update_datasets: CreateAndUpdateDatasets
      create_and_update_themes: CreateAndUpdateThemes
      create_and_update_threshold_alerts: CreateAndUpdateThresholdAlerts
      create_shared_folders: CreateSharedFolders
      create_spice_dataset: CreateSPICEDataset
      export_to_csv: ExportToCsv
      export_to_csv_in_scheduled_reports: ExportToCsvInScheduledReports
      export_to_excel: ExportToExcel
      export_to_excel_in_scheduled_reports: ExportToExcelInScheduledReports
      export_to_pdf: ExportToPdf
      export_to_pdf_in_scheduled_reports: ExportToPdfInScheduledReports
      include_content_in_scheduled_reports_email: IncludeContentInScheduledReportsEmail
      print_reports: PrintReports
      rename_shared_folders: RenameSharedFolders
      share_analyses: ShareAnalyses
      share_dashboards: ShareDashboards
      share_data_sources: ShareDataSources
      share_datasets: ShareDatasets
      subscribe_dashboard_email_reports: SubscribeDashboardEmailReports
      view_account_spice_capacity: ViewAccountSPICECapacity
  custom_permissions_name: CustomPermissionsName
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  AwsAccountId: 'given(self.aws_account_id) ? null : account'
Attributes:
  arn: Arn
