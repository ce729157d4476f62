Version: 1
Draft: true
ResourceType: {From: aws_quicksight_dashboard, To: AWS::QuickSight::Dashboard}
Properties:
  aws_account_id: AwsAccountId
  dashboard_id: DashboardId
  dashboard_publish_options:
    To: DashboardPublishOptions
    Type: Map
    Schema:
      ad_hoc_filtering_option:
        To: AdHocFilteringOption
        Type: Map
        Schema:
          availability_status: AvailabilityStatus
      data_point_drill_up_down_option:
        To: DataPointDrillUpDownOption
        Type: Map
        Schema:
          availability_status: AvailabilityStatus
      data_point_menu_label_option:
        To: DataPointMenuLabelOption
        Type: Map
        Schema:
          availability_status: AvailabilityStatus
      data_point_tooltip_option:
        To: DataPointTooltipOption
        Type: Map
        Schema:
          availability_status: AvailabilityStatus
      export_to_csv_option:
        To: ExportToCSVOption
        Type: Map
        Schema:
          availability_status: AvailabilityStatus
      export_with_hidden_fields_option:
        To: ExportWithHiddenFieldsOption
        Type: Map
        Schema:
          availability_status: AvailabilityStatus
      sheet_controls_option:
        To: SheetControlsOption
        Type: Map
        Schema:
          visibility_state: VisibilityState
      sheet_layout_element_maximization_option:
        To: SheetLayoutElementMaximizationOption
        Type: Map
        Schema:
          availability_status: AvailabilityStatus
      visual_axis_sort_option:
        To: VisualAxisSortOption
        Type: Map
        Schema:
          availability_status: AvailabilityStatus
      visual_menu_option:
        To: VisualMenuOption
        Type: Map
        Schema:
          availability_status: AvailabilityStatus
  name: Name
  parameters:
    To: Parameters
    Type: Map
    Schema:
      date_time_parameters:
        To: DateTimeParameters
        Type: List
        Schema:
          name: Name
          values: Values
      decimal_parameters:
        To: DecimalParameters
        Type: List
        Schema:
          name: Name
          values: Values
      integer_parameters:
        To: IntegerParameters
        Type: List
        Schema:
          name: Name
          values: Values
      string_parameters:
        To: StringParameters
        Type: List
        Schema:
          name: Name
          values: Values
  permissions:
    To: Permissions
    Type: List
    Schema:
      actions: Actions
      principal: Principal
  source_entity:
    To: SourceEntity
    Type: Map
    Schema:
      source_template:
        To: SourceTemplate
        Type: Map
        Schema:
          arn: Arn
          data_set_references:
            To: DataSetReferences
            Type: List
            Schema:
              data_set_arn: DataSetArn
              data_set_placeholder: DataSetPlaceholder
  tags: {To: Tags, Handler: tags_dict_to_list}
  theme_arn: ThemeArn
  version_description: VersionDescription
Set:
  AwsAccountId: 'given(self.aws_account_id) ? null : account'
Attributes:
  arn: Arn
  created_time: CreatedTime
  last_published_time: LastPublishedTime
  last_updated_time: LastUpdatedTime
# Unmapped: definition
