Version: 1
Draft: true
ResourceType: {From: aws_quicksight_template, To: AWS::QuickSight::Template}
Properties:
  aws_account_id: AwsAccountId
  definition:
    To: Definition
    Type: Map
    Schema:
      analysis_defaults:
        To: AnalysisDefaults
        Type: Map
        Schema:
          default_new_sheet_configuration:
            To: DefaultNewSheetConfiguration
            Type: Map
            Schema:
              sheet_content_type: SheetContentType
      calculated_fields:
        To: CalculatedFields
        Type: List
        Schema:
          data_set_identifier: DataSetIdentifier
          expression: Expression
          name: Name
      column_configurations:
        To: ColumnConfigurations
        Type: List
        Schema:
          column:
            To: Column
            Type: Map
            Schema:
              column_name: ColumnName
              data_set_identifier: DataSetIdentifier
          format_configuration:
            To: FormatConfiguration
            Type: Map
            Schema:
              date_time_format_configuration:
                To: DateTimeFormatConfiguration
                Type: Map
                Schema:
                  date_time_format: DateTimeFormat
                  null_value_format_configuration:
                    To: NullValueFormatConfiguration
                    Type: Map
                    Schema:
                      null_string: NullString
                  numeric_format_configuration:
                    To: NumericFormatConfiguration
                    Type: Map
                    Schema:
                      currency_display_format_configuration:
                        To: CurrencyDisplayFormatConfiguration
                        Type: Map
                        Schema:
                          number_scale: NumberScale
                          prefix: Prefix
                          suffix: Suffix
                          symbol: Symbol
                      number_display_format_configuration:
                        To: NumberDisplayFormatConfiguration
                        Type: Map
                        Schema:
                          number_scale: NumberScale
                          prefix: Prefix
                          suffix: Suffix
                      percentage_display_format_configuration:
                        To: PercentageDisplayFormatConfiguration
                        Type: Map
                        Schema:
                          prefix: Prefix
                          suffix: Suffix
              string_format_configuration:
                To: StringFormatConfiguration
                Type: Map
                Schema:
                  null_value_format_configuration:
                    To: NullValueFormatConfiguration
                    Type: Map
                    Schema:
                      null_string: NullString
                  numeric_format_configuration:
                    To: NumericFormatConfiguration
                    Type: Map
                    Schema:
                      currency_display_format_configuration:
                        To: CurrencyDisplayFormatConfiguration
                        Type: Map
                        Schema:
                          number_scale: NumberScale
                          prefix: Prefix
                          suffix: Suffix
                          symbol: Symbol
                      number_display_format_configuration:
                        To: NumberDisplayFormatConfiguration
                        Type: Map
                        Schema:
                          number_scale: NumberScale
                          prefix: Prefix
                          suffix: Suffix
                      percentage_display_format_configuration:
                        To: PercentageDisplayFormatConfiguration
                        Type: Map
                        Schema:
                          prefix: Prefix
                          suffix: Suffix
          role: Role
      data_set_configuration:
        To: DataSetConfigurations
        Type: List
        Schema:
          column_group_schema_list:
            To: ColumnGroupSchemaList
            Type: List
            Schema:
              column_group_column_schema_list:
                To: ColumnGroupColumnSchemaList
                Type: List
                Schema:
                  name: Name
              name: Name
          data_set_schema:
            To: DataSetSchema
            Type: Map
            Schema:
              column_schema_list:
                To: ColumnSchemaList
                Type: List
                Schema:
                  data_type: DataType
                  geographic_role: GeographicRole
                  name: Name
          placeholder: Placeholder
      filter_groups:
        To: FilterGroups
        Type: List
        Schema:
          cross_dataset: CrossDataset
          filter_group_id: FilterGroupId
          filters:
            To: Filters
            Type: List
            Schema:
              category_filter:
                To: CategoryFilter
                Type: Map
                Schema:
                  column:
                    To: Column
                    Type: Map
                    Schema:
                      column_name: ColumnName
                      data_set_identifier: DataSetIdentifier
                  configuration:
                    To: Configuration
                    Type: Map
                    Schema:
                      custom_filter_configuration:
                        To: CustomFilterConfiguration
                        Type: Map
                        Schema:
                          category_value: CategoryValue
                          match_operator: MatchOperator
                          null_option: NullOption
                          parameter_name: ParameterName
                          select_all_options: SelectAllOptions
                      custom_filter_list_configuration:
                        To: CustomFilterListConfiguration
                        Type: Map
                        Schema:
                          category_values: CategoryValues
                          match_operator: MatchOperator
                          null_option: NullOption
                          select_all_options: SelectAllOptions
                      filter_list_configuration:
                        To: FilterListConfiguration
                        Type: Map
                        Schema:
                          category_values: CategoryValues
                          match_operator: MatchOperator
                          select_all_options: SelectAllOptions
                  filter_id: FilterId
              numeric_equality_filter:
                To: NumericEqualityFilter
                Type: Map
                Schema:
                  aggregation_function:
                    To: AggregationFunction
                    Type: Map
                    Schema:
                      categorical_aggregation_function: CategoricalAggregationFunction
                      date_aggregation_function: DateAggregationFunction
                      numerical_aggregation_function:
                        To: NumericalAggregationFunction
                        Type: Map
                        Schema:
                          simple_numerical_aggregation: SimpleNumericalAggregation
                  column:
                    To: Column
                    Type: Map
                    Schema:
                      column_name: ColumnName
                      data_set_identifier: DataSetIdentifier
                  filter_id: FilterId
                  match_operator: MatchOperator
                  null_option: NullOption
                  parameter_name: ParameterName
                  select_all_options: SelectAllOptions
                  value: Value
              numeric_range_filter:
                To: NumericRangeFilter
                Type: Map
                Schema:
                  aggregation_function:
                    To: AggregationFunction
                    Type: Map
                    Schema:
                      categorical_aggregation_function: CategoricalAggregationFunction
                      date_aggregation_function: DateAggregationFunction
                      numerical_aggregation_function:
                        To: NumericalAggregationFunction
                        Type: Map
                        Schema:
                          simple_numerical_aggregation: SimpleNumericalAggregation
                  column:
                    To: Column
                    Type: Map
                    Schema:
                      column_name: ColumnName
                      data_set_identifier: DataSetIdentifier
                  filter_id: FilterId
                  include_maximum: IncludeMaximum
                  include_minimum: IncludeMinimum
                  null_option: NullOption
                  range_maximum:
                    To: RangeMaximum
                    Type: Map
                    Schema:
                      parameter: Parameter
                      static_value: StaticValue
                  range_minimum:
                    To: RangeMinimum
                    Type: Map
                    Schema:
                      parameter: Parameter
                      static_value: StaticValue
                  select_all_options: SelectAllOptions
              relative_dates_filter:
                To: RelativeDatesFilter
                Type: Map
                Schema:
                  anchor_date_configuration:
                    To: AnchorDateConfiguration
                    Type: Map
                    Schema:
                      anchor_option: AnchorOption
                      parameter_name: ParameterName
                  column:
                    To: Column
                    Type: Map
                    Schema:
                      column_name: ColumnName
                      data_set_identifier: DataSetIdentifier
                  exclude_period_configuration:
                    To: ExcludePeriodConfiguration
                    Type: Map
                    Schema:
                      amount: Amount
                      granularity: Granularity
                      status: Status
                  filter_id: FilterId
                  minimum_granularity: MinimumGranularity
                  null_option: NullOption
                  parameter_name: ParameterName
                  relative_date_type: RelativeDateType
                  relative_date_value: RelativeDateValue
                  time_granularity: TimeGranularity
              time_equality_filter:
                To: TimeEqualityFilter
                Type: Map
                Schema:
                  column:
                    To: Column
                    Type: Map
                    Schema:
                      column_name: ColumnName
                      data_set_identifier: DataSetIdentifier
                  filter_id: FilterId
                  parameter_name: ParameterName
                  time_granularity: TimeGranularity
                  value: Value
              time_range_filter:
                To: TimeRangeFilter
                Type: Map
                Schema:
                  column:
                    To: Column
                    Type: Map
                    Schema:
                      column_name: ColumnName
                      data_set_identifier: DataSetIdentifier
                  exclude_period_configuration:
                    To: ExcludePeriodConfiguration
                    Type: Map
                    Schema:
                      amount: Amount
                      granularity: Granularity
                      status: Status
                  filter_id: FilterId
                  include_maximum: IncludeMaximum
                  include_minimum: IncludeMinimum
                  null_option: NullOption
                  range_maximum_value:
                    To: RangeMaximumValue
                    Type: Map
                    Schema:
                      parameter: Parameter
                      rolling_date:
                        To: RollingDate
                        Type: Map
                        Schema:
                          data_set_identifier: DataSetIdentifier
                          expression: Expression
                      static_value: StaticValue
                  range_minimum_value:
                    To: RangeMinimumValue
                    Type: Map
                    Schema:
                      parameter: Parameter
                      rolling_date:
                        To: RollingDate
                        Type: Map
                        Schema:
                          data_set_identifier: DataSetIdentifier
                          expression: Expression
                      static_value: StaticValue
                  time_granularity: TimeGranularity
              top_bottom_filter:
                To: TopBottomFilter
                Type: Map
                Schema:
                  aggregation_sort_configuration:
                    To: AggregationSortConfigurations
                    Type: List
                    Schema:
                      aggregation_function:
                        To: AggregationFunction
                        Type: Map
                        Schema:
                          categorical_aggregation_function: CategoricalAggregationFunction
                          date_aggregation_function: DateAggregationFunction
                      column:
                        To: Column
                        Type: Map
                        Schema:
                          column_name: ColumnName
                          data_set_identifier: DataSetIdentifier
                      sort_direction: SortDirection
                  column:
                    To: Column
                    Type: Map
                    Schema:
                      column_name: ColumnName
                      data_set_identifier: DataSetIdentifier
                  filter_id: FilterId
                  limit: Limit
                  parameter_name: ParameterName
                  time_granularity: TimeGranularity
          scope_configuration:
            To: ScopeConfiguration
            Type: Map
            Schema:
              selected_sheets:
                To: SelectedSheets
                Type: Map
                Schema:
                  sheet_visual_scoping_configurations:
                    To: SheetVisualScopingConfigurations
                    Type: List
                    Schema:
                      scope: Scope
                      sheet_id: SheetId
                      visual_ids: VisualIds
          status: Status
      sheets:
        To: Sheets
        Type: List
        Schema:
          content_type: ContentType
          description: Description
          filter_controls:
            To: FilterControls
            Type: List
            Schema:
              date_time_picker:
                To: DateTimePicker
                Type: Map
                Schema:
                  display_options:
                    To: DisplayOptions
                    Type: Map
                    Schema:
                      date_time_format: DateTimeFormat
                      title_options:
                        To: TitleOptions
                        Type: Map
                        Schema:
                          custom_label: CustomLabel
                          visibility: Visibility
                  filter_control_id: FilterControlId
                  source_filter_id: SourceFilterId
                  title: Title
                  type: Type
              dropdown:
                To: Dropdown
                Type: Map
                Schema:
                  cascading_control_configuration:
                    To: CascadingControlConfiguration
                    Type: Map
                    Schema:
                      source_controls:
                        To: SourceControls
                        Type: List
                        Schema:
                          source_sheet_control_id: SourceSheetControlId
                  display_options:
                    To: DisplayOptions
                    Type: Map
                    Schema:
                      select_all_options:
                        To: SelectAllOptions
                        Type: Map
                        Schema:
                          visibility: Visibility
                      title_options:
                        To: TitleOptions
                        Type: Map
                        Schema:
                          custom_label: CustomLabel
                          visibility: Visibility
                  filter_control_id: FilterControlId
                  selectable_values:
                    To: SelectableValues
                    Type: Map
                    Schema:
                      values: Values
                  source_filter_id: SourceFilterId
                  title: Title
                  type: Type
              list:
                To: List
                Type: Map
                Schema:
                  cascading_control_configuration:
                    To: CascadingControlConfiguration
                    Type: Map
                    Schema:
                      source_controls:
                        To: SourceControls
                        Type: List
                        Schema:
                          source_sheet_control_id: SourceSheetControlId
                  display_options:
                    To: DisplayOptions
                    Type: Map
                    Schema:
                      search_options:
                        To: SearchOptions
                        Type: Map
                        Schema:
                          visibility: Visibility
                      select_all_options:
                        To: SelectAllOptions
                        Type: Map
                        Schema:
                          visibility: Visibility
                      title_options:
                        To: TitleOptions
                        Type: Map
                        Schema:
                          custom_label: CustomLabel
                          visibility: Visibility
                  filter_control_id: FilterControlId
                  selectable_values:
                    To: SelectableValues
                    Type: Map
                    Schema:
                      values: Values
                  source_filter_id: SourceFilterId
                  title: Title
                  type: Type
              relative_date_time:
                To: RelativeDateTime
                Type: Map
                Schema:
                  display_options:
                    To: DisplayOptions
                    Type: Map
                    Schema:
                      date_time_format: DateTimeFormat
                      title_options:
                        To: TitleOptions
                        Type: Map
                        Schema:
                          custom_label: CustomLabel
                          visibility: Visibility
                  filter_control_id: FilterControlId
                  source_filter_id: SourceFilterId
                  title: Title
              slider:
                To: Slider
                Type: Map
                Schema:
                  display_options:
                    To: DisplayOptions
                    Type: Map
                    Schema:
                      title_options:
                        To: TitleOptions
                        Type: Map
                        Schema:
                          custom_label: CustomLabel
                          visibility: Visibility
                  filter_control_id: FilterControlId
                  maximum_value: MaximumValue
                  minimum_value: MinimumValue
                  source_filter_id: SourceFilterId
                  step_size: StepSize
                  title: Title
                  type: Type
              text_area:
                To: TextArea
                Type: Map
                Schema:
                  delimiter: Delimiter
                  display_options:
                    To: DisplayOptions
                    Type: Map
                    Schema:
                      placeholder_options:
                        To: PlaceholderOptions
                        Type: Map
                        Schema:
                          visibility: Visibility
                      title_options:
                        To: TitleOptions
                        Type: Map
                        Schema:
                          custom_label: CustomLabel
                          visibility: Visibility
                  filter_control_id: FilterControlId
                  source_filter_id: SourceFilterId
                  title: Title
              text_field:
                To: TextField
                Type: Map
                Schema:
                  display_options:
                    To: DisplayOptions
                    Type: Map
                    Schema:
                      placeholder_options:
                        To: PlaceholderOptions
                        Type: Map
                        Schema:
                          visibility: Visibility
                      title_options:
                        To: TitleOptions
                        Type: Map
                        Schema:
                          custom_label: CustomLabel
                          visibility: Visibility
                  filter_control_id: FilterControlId
                  source_filter_id: SourceFilterId
                  title: Title
          layouts:
            To: Layouts
            Type: List
            Schema:
              configuration:
                To: Configuration
                Type: Map
                Schema:
                  free_form_layout:
                    To: FreeFormLayout
                    Type: Map
                    Schema:
                      elements:
                        To: Elements
                        Type: List
                        Schema:
                          element_id: ElementId
                          element_type: ElementType
                          height: Height
                          visibility: Visibility
                          width: Width
                          x_axis_location: XAxisLocation
                          y_axis_location: YAxisLocation
                  grid_layout:
                    To: GridLayout
                    Type: Map
                    Schema:
                      elements:
                        To: Elements
                        Type: List
                        Schema:
                          column_index: ColumnIndex
                          column_span: ColumnSpan
                          element_id: ElementId
                          element_type: ElementType
                          row_index: RowIndex
                          row_span: RowSpan
                  section_based_layout:
                    To: SectionBasedLayout
                    Type: Map
                    Schema:
                      body_sections:
                        To: BodySections
                        Type: List
                        Schema:
                          section_id: SectionId
                      footer_sections:
                        To: FooterSections
                        Type: List
                        Schema:
                          section_id: SectionId
                      header_sections:
                        To: HeaderSections
                        Type: List
                        Schema:
                          section_id: SectionId
          name: Name
          parameter_controls:
            To: ParameterControls
            Type: List
            Schema:
              date_time_picker:
                To: DateTimePicker
                Type: Map
                Schema:
                  display_options:
                    To: DisplayOptions
                    Type: Map
                    Schema:
                      date_time_format: DateTimeFormat
                      title_options:
                        To: TitleOptions
                        Type: Map
                        Schema:
                          custom_label: CustomLabel
                          visibility: Visibility
                  parameter_control_id: ParameterControlId
                  source_parameter_name: SourceParameterName
                  title: Title
              dropdown:
                To: Dropdown
                Type: Map
                Schema:
                  cascading_control_configuration:
                    To: CascadingControlConfiguration
                    Type: Map
                    Schema:
                      source_controls:
                        To: SourceControls
                        Type: List
                        Schema:
                          source_sheet_control_id: SourceSheetControlId
                  display_options:
                    To: DisplayOptions
                    Type: Map
                    Schema:
                      select_all_options:
                        To: SelectAllOptions
                        Type: Map
                        Schema:
                          visibility: Visibility
                      title_options:
                        To: TitleOptions
                        Type: Map
                        Schema:
                          custom_label: CustomLabel
                          visibility: Visibility
                  parameter_control_id: ParameterControlId
                  selectable_values:
                    To: SelectableValues
                    Type: Map
                    Schema:
                      link_to_data_set_column:
                        To: LinkToDataSetColumn
                        Type: Map
                        Schema:
                          column_name: ColumnName
                          data_set_identifier: DataSetIdentifier
                      values: Values
                  source_parameter_name: SourceParameterName
                  title: Title
                  type: Type
              list:
                To: List
                Type: Map
                Schema:
                  cascading_control_configuration:
                    To: CascadingControlConfiguration
                    Type: Map
                    Schema:
                      source_controls:
                        To: SourceControls
                        Type: List
                        Schema:
                          source_sheet_control_id: SourceSheetControlId
                  display_options:
                    To: DisplayOptions
                    Type: Map
                    Schema:
                      search_options:
                        To: SearchOptions
                        Type: Map
                        Schema:
                          visibility: Visibility
                      select_all_options:
                        To: SelectAllOptions
                        Type: Map
                        Schema:
                          visibility: Visibility
                      title_options:
                        To: TitleOptions
                        Type: Map
                        Schema:
                          custom_label: CustomLabel
                          visibility: Visibility
                  parameter_control_id: ParameterControlId
                  selectable_values:
                    To: SelectableValues
                    Type: Map
                    Schema:
                      link_to_data_set_column:
                        To: LinkToDataSetColumn
                        Type: Map
                        Schema:
                          column_name: ColumnName
                          data_set_identifier: DataSetIdentifier
                      values: Values
                  source_parameter_name: SourceParameterName
                  title: Title
                  type: Type
              slider:
                To: Slider
                Type: Map
                Schema:
                  display_options:
                    To: DisplayOptions
                    Type: Map
                    Schema:
                      title_options:
                        To: TitleOptions
                        Type: Map
                        Schema:
                          custom_label: CustomLabel
                          visibility: Visibility
                  maximum_value: MaximumValue
                  minimum_value: MinimumValue
                  parameter_control_id: ParameterControlId
                  source_parameter_name: SourceParameterName
                  step_size: StepSize
                  title: Title
              text_area:
                To: TextArea
                Type: Map
                Schema:
                  delimiter: Delimiter
                  display_options:
                    To: DisplayOptions
                    Type: Map
                    Schema:
                      placeholder_options:
                        To: PlaceholderOptions
                        Type: Map
                        Schema:
                          visibility: Visibility
                      title_options:
                        To: TitleOptions
                        Type: Map
                        Schema:
                          custom_label: CustomLabel
                          visibility: Visibility
                  parameter_control_id: ParameterControlId
                  source_parameter_name: SourceParameterName
                  title: Title
              text_field:
                To: TextField
                Type: Map
                Schema:
                  display_options:
                    To: DisplayOptions
                    Type: Map
                    Schema:
                      placeholder_options:
                        To: PlaceholderOptions
                        Type: Map
                        Schema:
                          visibility: Visibility
                      title_options:
                        To: TitleOptions
                        Type: Map
                        Schema:
                          custom_label: CustomLabel
                          visibility: Visibility
                  parameter_control_id: ParameterControlId
                  source_parameter_name: SourceParameterName
                  title: Title
          sheet_control_layouts:
            To: SheetControlLayouts
            Type: List
            Schema:
              configuration:
                To: Configuration
                Type: Map
                Schema:
                  grid_layout:
                    To: GridLayout
                    Type: Map
                    Schema:
                      elements:
                        To: Elements
                        Type: List
                        Schema:
                          column_index: ColumnIndex
                          column_span: ColumnSpan
                          element_id: ElementId
                          element_type: ElementType
                          row_index: RowIndex
                          row_span: RowSpan
          sheet_id: SheetId
          text_boxes:
            To: TextBoxes
            Type: List
            Schema:
              content: Content
              sheet_text_box_id: SheetTextBoxId
          title: Title
          visuals:
            To: Visuals
            Type: List
            Schema:
              bar_chart_visual:
                To: BarChartVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      bars_arrangement: BarsArrangement
                      category_axis:
                        To: CategoryAxis
                        Type: Map
                        Schema:
                          axis_line_visibility: AxisLineVisibility
                          axis_offset: AxisOffset
                          grid_line_visibility: GridLineVisibility
                      category_label_options:
                        To: CategoryLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      color_label_options:
                        To: ColorLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      contribution_analysis_defaults:
                        To: ContributionAnalysisDefaults
                        Type: List
                        Schema:
                          measure_field_id: MeasureFieldId
                      data_labels:
                        To: DataLabels
                        Type: Map
                        Schema:
                          category_label_visibility: CategoryLabelVisibility
                          label_color: LabelColor
                          label_content: LabelContent
                          measure_label_visibility: MeasureLabelVisibility
                          overlap: Overlap
                          position: Position
                          visibility: Visibility
                      legend:
                        To: Legend
                        Type: Map
                        Schema:
                          height: Height
                          position: Position
                          visibility: Visibility
                          width: Width
                      orientation: Orientation
                      small_multiples_options:
                        To: SmallMultiplesOptions
                        Type: Map
                        Schema:
                          max_visible_columns: MaxVisibleColumns
                          max_visible_rows: MaxVisibleRows
                      tooltip:
                        To: Tooltip
                        Type: Map
                        Schema:
                          selected_tooltip_type: SelectedTooltipType
                          tooltip_visibility: TooltipVisibility
                      value_axis:
                        To: ValueAxis
                        Type: Map
                        Schema:
                          axis_line_visibility: AxisLineVisibility
                          axis_offset: AxisOffset
                          grid_line_visibility: GridLineVisibility
                      value_label_options:
                        To: ValueLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      visual_palette:
                        To: VisualPalette
                        Type: Map
                        Schema:
                          chart_color: ChartColor
                  column_hierarchies:
                    To: ColumnHierarchies
                    Type: List
                    Schema:
                      date_time_hierarchy:
                        To: DateTimeHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      explicit_hierarchy:
                        To: ExplicitHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      predefined_hierarchy:
                        To: PredefinedHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              box_plot_visual:
                To: BoxPlotVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      box_plot_options:
                        To: BoxPlotOptions
                        Type: Map
                        Schema:
                          all_data_points_visibility: AllDataPointsVisibility
                          outlier_visibility: OutlierVisibility
                      category_axis:
                        To: CategoryAxis
                        Type: Map
                        Schema:
                          axis_line_visibility: AxisLineVisibility
                          axis_offset: AxisOffset
                          grid_line_visibility: GridLineVisibility
                      category_label_options:
                        To: CategoryLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      legend:
                        To: Legend
                        Type: Map
                        Schema:
                          height: Height
                          position: Position
                          visibility: Visibility
                          width: Width
                      primary_y_axis_display_options:
                        To: PrimaryYAxisDisplayOptions
                        Type: Map
                        Schema:
                          axis_line_visibility: AxisLineVisibility
                          axis_offset: AxisOffset
                          grid_line_visibility: GridLineVisibility
                      primary_y_axis_label_options:
                        To: PrimaryYAxisLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      tooltip:
                        To: Tooltip
                        Type: Map
                        Schema:
                          selected_tooltip_type: SelectedTooltipType
                          tooltip_visibility: TooltipVisibility
                      visual_palette:
                        To: VisualPalette
                        Type: Map
                        Schema:
                          chart_color: ChartColor
                  column_hierarchies:
                    To: ColumnHierarchies
                    Type: List
                    Schema:
                      date_time_hierarchy:
                        To: DateTimeHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      explicit_hierarchy:
                        To: ExplicitHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      predefined_hierarchy:
                        To: PredefinedHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              combo_chart_visual:
                To: ComboChartVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      bar_data_labels:
                        To: BarDataLabels
                        Type: Map
                        Schema:
                          category_label_visibility: CategoryLabelVisibility
                          label_color: LabelColor
                          label_content: LabelContent
                          measure_label_visibility: MeasureLabelVisibility
                          overlap: Overlap
                          position: Position
                          visibility: Visibility
                      bars_arrangement: BarsArrangement
                      category_axis:
                        To: CategoryAxis
                        Type: Map
                        Schema:
                          axis_line_visibility: AxisLineVisibility
                          axis_offset: AxisOffset
                          grid_line_visibility: GridLineVisibility
                      category_label_options:
                        To: CategoryLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      color_label_options:
                        To: ColorLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      legend:
                        To: Legend
                        Type: Map
                        Schema:
                          height: Height
                          position: Position
                          visibility: Visibility
                          width: Width
                      line_data_labels:
                        To: LineDataLabels
                        Type: Map
                        Schema:
                          category_label_visibility: CategoryLabelVisibility
                          label_color: LabelColor
                          label_content: LabelContent
                          measure_label_visibility: MeasureLabelVisibility
                          overlap: Overlap
                          position: Position
                          visibility: Visibility
                      primary_y_axis_display_options:
                        To: PrimaryYAxisDisplayOptions
                        Type: Map
                        Schema:
                          axis_line_visibility: AxisLineVisibility
                          axis_offset: AxisOffset
                          grid_line_visibility: GridLineVisibility
                      primary_y_axis_label_options:
                        To: PrimaryYAxisLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      secondary_y_axis_display_options:
                        To: SecondaryYAxisDisplayOptions
                        Type: Map
                        Schema:
                          axis_line_visibility: AxisLineVisibility
                          axis_offset: AxisOffset
                          grid_line_visibility: GridLineVisibility
                      secondary_y_axis_label_options:
                        To: SecondaryYAxisLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      tooltip:
                        To: Tooltip
                        Type: Map
                        Schema:
                          selected_tooltip_type: SelectedTooltipType
                          tooltip_visibility: TooltipVisibility
                      visual_palette:
                        To: VisualPalette
                        Type: Map
                        Schema:
                          chart_color: ChartColor
                  column_hierarchies:
                    To: ColumnHierarchies
                    Type: List
                    Schema:
                      date_time_hierarchy:
                        To: DateTimeHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      explicit_hierarchy:
                        To: ExplicitHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      predefined_hierarchy:
                        To: PredefinedHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              custom_content_visual:
                To: CustomContentVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      content_type: ContentType
                      content_url: ContentUrl
                      image_scaling: ImageScaling
                  data_set_identifier: DataSetIdentifier
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              empty_visual:
                To: EmptyVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  data_set_identifier: DataSetIdentifier
                  visual_id: VisualId
              filled_map_visual:
                To: FilledMapVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      legend:
                        To: Legend
                        Type: Map
                        Schema:
                          height: Height
                          position: Position
                          visibility: Visibility
                          width: Width
                      map_style_options:
                        To: MapStyleOptions
                        Type: Map
                        Schema:
                          base_map_style: BaseMapStyle
                      tooltip:
                        To: Tooltip
                        Type: Map
                        Schema:
                          selected_tooltip_type: SelectedTooltipType
                          tooltip_visibility: TooltipVisibility
                      window_options:
                        To: WindowOptions
                        Type: Map
                        Schema:
                          map_zoom_mode: MapZoomMode
                  column_hierarchies:
                    To: ColumnHierarchies
                    Type: List
                    Schema:
                      date_time_hierarchy:
                        To: DateTimeHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      explicit_hierarchy:
                        To: ExplicitHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      predefined_hierarchy:
                        To: PredefinedHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              funnel_chart_visual:
                To: FunnelChartVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      category_label_options:
                        To: CategoryLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      data_label_options:
                        To: DataLabelOptions
                        Type: Map
                        Schema:
                          category_label_visibility: CategoryLabelVisibility
                          label_color: LabelColor
                          measure_data_label_style: MeasureDataLabelStyle
                          measure_label_visibility: MeasureLabelVisibility
                          position: Position
                          visibility: Visibility
                      tooltip:
                        To: Tooltip
                        Type: Map
                        Schema:
                          selected_tooltip_type: SelectedTooltipType
                          tooltip_visibility: TooltipVisibility
                      value_label_options:
                        To: ValueLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      visual_palette:
                        To: VisualPalette
                        Type: Map
                        Schema:
                          chart_color: ChartColor
                  column_hierarchies:
                    To: ColumnHierarchies
                    Type: List
                    Schema:
                      date_time_hierarchy:
                        To: DateTimeHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      explicit_hierarchy:
                        To: ExplicitHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      predefined_hierarchy:
                        To: PredefinedHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              gauge_chart_visual:
                To: GaugeChartVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      data_labels:
                        To: DataLabels
                        Type: Map
                        Schema:
                          category_label_visibility: CategoryLabelVisibility
                          label_color: LabelColor
                          label_content: LabelContent
                          measure_label_visibility: MeasureLabelVisibility
                          overlap: Overlap
                          position: Position
                          visibility: Visibility
                      gauge_chart_options:
                        To: GaugeChartOptions
                        Type: Map
                        Schema:
                          primary_value_display_type: PrimaryValueDisplayType
                      visual_palette:
                        To: VisualPalette
                        Type: Map
                        Schema:
                          chart_color: ChartColor
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              geospatial_map_visual:
                To: GeospatialMapVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      legend:
                        To: Legend
                        Type: Map
                        Schema:
                          height: Height
                          position: Position
                          visibility: Visibility
                          width: Width
                      map_style_options:
                        To: MapStyleOptions
                        Type: Map
                        Schema:
                          base_map_style: BaseMapStyle
                      point_style_options:
                        To: PointStyleOptions
                        Type: Map
                        Schema:
                          selected_point_style: SelectedPointStyle
                      tooltip:
                        To: Tooltip
                        Type: Map
                        Schema:
                          selected_tooltip_type: SelectedTooltipType
                          tooltip_visibility: TooltipVisibility
                      visual_palette:
                        To: VisualPalette
                        Type: Map
                        Schema:
                          chart_color: ChartColor
                      window_options:
                        To: WindowOptions
                        Type: Map
                        Schema:
                          map_zoom_mode: MapZoomMode
                  column_hierarchies:
                    To: ColumnHierarchies
                    Type: List
                    Schema:
                      date_time_hierarchy:
                        To: DateTimeHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      explicit_hierarchy:
                        To: ExplicitHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      predefined_hierarchy:
                        To: PredefinedHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              heat_map_visual:
                To: HeatMapVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      color_scale:
                        To: ColorScale
                        Type: Map
                        Schema:
                          color_fill_type: ColorFillType
                      column_label_options:
                        To: ColumnLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      data_labels:
                        To: DataLabels
                        Type: Map
                        Schema:
                          category_label_visibility: CategoryLabelVisibility
                          label_color: LabelColor
                          label_content: LabelContent
                          measure_label_visibility: MeasureLabelVisibility
                          overlap: Overlap
                          position: Position
                          visibility: Visibility
                      legend:
                        To: Legend
                        Type: Map
                        Schema:
                          height: Height
                          position: Position
                          visibility: Visibility
                          width: Width
                      row_label_options:
                        To: RowLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      tooltip:
                        To: Tooltip
                        Type: Map
                        Schema:
                          selected_tooltip_type: SelectedTooltipType
                          tooltip_visibility: TooltipVisibility
                  column_hierarchies:
                    To: ColumnHierarchies
                    Type: List
                    Schema:
                      date_time_hierarchy:
                        To: DateTimeHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      explicit_hierarchy:
                        To: ExplicitHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      predefined_hierarchy:
                        To: PredefinedHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              histogram_visual:
                To: HistogramVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      bin_options:
                        To: BinOptions
                        Type: Map
                        Schema:
                          selected_bin_type: SelectedBinType
                          start_value: StartValue
                      data_labels:
                        To: DataLabels
                        Type: Map
                        Schema:
                          category_label_visibility: CategoryLabelVisibility
                          label_color: LabelColor
                          label_content: LabelContent
                          measure_label_visibility: MeasureLabelVisibility
                          overlap: Overlap
                          position: Position
                          visibility: Visibility
                      tooltip:
                        To: Tooltip
                        Type: Map
                        Schema:
                          selected_tooltip_type: SelectedTooltipType
                          tooltip_visibility: TooltipVisibility
                      visual_palette:
                        To: VisualPalette
                        Type: Map
                        Schema:
                          chart_color: ChartColor
                      x_axis_display_options:
                        To: XAxisDisplayOptions
                        Type: Map
                        Schema:
                          axis_line_visibility: AxisLineVisibility
                          axis_offset: AxisOffset
                          grid_line_visibility: GridLineVisibility
                      x_axis_label_options:
                        To: XAxisLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      y_axis_display_options:
                        To: YAxisDisplayOptions
                        Type: Map
                        Schema:
                          axis_line_visibility: AxisLineVisibility
                          axis_offset: AxisOffset
                          grid_line_visibility: GridLineVisibility
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              insight_visual:
                To: InsightVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  data_set_identifier: DataSetIdentifier
                  insight_configuration:
                    To: InsightConfiguration
                    Type: Map
                    Schema:
                      custom_narrative:
                        To: CustomNarrative
                        Type: Map
                        Schema:
                          narrative: Narrative
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              kpi_visual:
                To: KPIVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      kpi_options:
                        To: KPIOptions
                        Type: Map
                        Schema:
                          primary_value_display_type: PrimaryValueDisplayType
                  column_hierarchies:
                    To: ColumnHierarchies
                    Type: List
                    Schema:
                      date_time_hierarchy:
                        To: DateTimeHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      explicit_hierarchy:
                        To: ExplicitHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      predefined_hierarchy:
                        To: PredefinedHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              line_chart_visual:
                To: LineChartVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      contribution_analysis_defaults:
                        To: ContributionAnalysisDefaults
                        Type: List
                        Schema:
                          measure_field_id: MeasureFieldId
                      data_labels:
                        To: DataLabels
                        Type: Map
                        Schema:
                          category_label_visibility: CategoryLabelVisibility
                          label_color: LabelColor
                          label_content: LabelContent
                          measure_label_visibility: MeasureLabelVisibility
                          overlap: Overlap
                          position: Position
                          visibility: Visibility
                      default_series_settings:
                        To: DefaultSeriesSettings
                        Type: Map
                        Schema:
                          axis_binding: AxisBinding
                      legend:
                        To: Legend
                        Type: Map
                        Schema:
                          height: Height
                          position: Position
                          visibility: Visibility
                          width: Width
                      primary_y_axis_label_options:
                        To: PrimaryYAxisLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      secondary_y_axis_label_options:
                        To: SecondaryYAxisLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      small_multiples_options:
                        To: SmallMultiplesOptions
                        Type: Map
                        Schema:
                          max_visible_columns: MaxVisibleColumns
                          max_visible_rows: MaxVisibleRows
                      tooltip:
                        To: Tooltip
                        Type: Map
                        Schema:
                          selected_tooltip_type: SelectedTooltipType
                          tooltip_visibility: TooltipVisibility
                      type: Type
                      visual_palette:
                        To: VisualPalette
                        Type: Map
                        Schema:
                          chart_color: ChartColor
                      x_axis_display_options:
                        To: XAxisDisplayOptions
                        Type: Map
                        Schema:
                          axis_line_visibility: AxisLineVisibility
                          axis_offset: AxisOffset
                          grid_line_visibility: GridLineVisibility
                      x_axis_label_options:
                        To: XAxisLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                  column_hierarchies:
                    To: ColumnHierarchies
                    Type: List
                    Schema:
                      date_time_hierarchy:
                        To: DateTimeHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      explicit_hierarchy:
                        To: ExplicitHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      predefined_hierarchy:
                        To: PredefinedHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              pie_chart_visual:
                To: PieChartVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      category_label_options:
                        To: CategoryLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      contribution_analysis_defaults:
                        To: ContributionAnalysisDefaults
                        Type: List
                        Schema:
                          measure_field_id: MeasureFieldId
                      data_labels:
                        To: DataLabels
                        Type: Map
                        Schema:
                          category_label_visibility: CategoryLabelVisibility
                          label_color: LabelColor
                          label_content: LabelContent
                          measure_label_visibility: MeasureLabelVisibility
                          overlap: Overlap
                          position: Position
                          visibility: Visibility
                      legend:
                        To: Legend
                        Type: Map
                        Schema:
                          height: Height
                          position: Position
                          visibility: Visibility
                          width: Width
                      small_multiples_options:
                        To: SmallMultiplesOptions
                        Type: Map
                        Schema:
                          max_visible_columns: MaxVisibleColumns
                          max_visible_rows: MaxVisibleRows
                      tooltip:
                        To: Tooltip
                        Type: Map
                        Schema:
                          selected_tooltip_type: SelectedTooltipType
                          tooltip_visibility: TooltipVisibility
                      value_label_options:
                        To: ValueLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      visual_palette:
                        To: VisualPalette
                        Type: Map
                        Schema:
                          chart_color: ChartColor
                  column_hierarchies:
                    To: ColumnHierarchies
                    Type: List
                    Schema:
                      date_time_hierarchy:
                        To: DateTimeHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      explicit_hierarchy:
                        To: ExplicitHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      predefined_hierarchy:
                        To: PredefinedHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              pivot_table_visual:
                To: PivotTableVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      paginated_report_options:
                        To: PaginatedReportOptions
                        Type: Map
                        Schema:
                          overflow_column_header_visibility: OverflowColumnHeaderVisibility
                          vertical_overflow_visibility: VerticalOverflowVisibility
                      table_options:
                        To: TableOptions
                        Type: Map
                        Schema:
                          collapsed_row_dimensions_visibility: CollapsedRowDimensionsVisibility
                          column_names_visibility: ColumnNamesVisibility
                          metric_placement: MetricPlacement
                          single_metric_visibility: SingleMetricVisibility
                          toggle_buttons_visibility: ToggleButtonsVisibility
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              radar_chart_visual:
                To: RadarChartVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      alternate_band_colors_visibility: AlternateBandColorsVisibility
                      alternate_band_even_color: AlternateBandEvenColor
                      alternate_band_odd_color: AlternateBandOddColor
                      category_axis:
                        To: CategoryAxis
                        Type: Map
                        Schema:
                          axis_line_visibility: AxisLineVisibility
                          axis_offset: AxisOffset
                          grid_line_visibility: GridLineVisibility
                      category_label_options:
                        To: CategoryLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      color_axis:
                        To: ColorAxis
                        Type: Map
                        Schema:
                          axis_line_visibility: AxisLineVisibility
                          axis_offset: AxisOffset
                          grid_line_visibility: GridLineVisibility
                      color_label_options:
                        To: ColorLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      legend:
                        To: Legend
                        Type: Map
                        Schema:
                          height: Height
                          position: Position
                          visibility: Visibility
                          width: Width
                      shape: Shape
                      start_angle: StartAngle
                      visual_palette:
                        To: VisualPalette
                        Type: Map
                        Schema:
                          chart_color: ChartColor
                  column_hierarchies:
                    To: ColumnHierarchies
                    Type: List
                    Schema:
                      date_time_hierarchy:
                        To: DateTimeHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      explicit_hierarchy:
                        To: ExplicitHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      predefined_hierarchy:
                        To: PredefinedHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              sankey_diagram_visual:
                To: SankeyDiagramVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      data_labels:
                        To: DataLabels
                        Type: Map
                        Schema:
                          category_label_visibility: CategoryLabelVisibility
                          label_color: LabelColor
                          label_content: LabelContent
                          measure_label_visibility: MeasureLabelVisibility
                          overlap: Overlap
                          position: Position
                          visibility: Visibility
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              scatter_plot_visual:
                To: ScatterPlotVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      data_labels:
                        To: DataLabels
                        Type: Map
                        Schema:
                          category_label_visibility: CategoryLabelVisibility
                          label_color: LabelColor
                          label_content: LabelContent
                          measure_label_visibility: MeasureLabelVisibility
                          overlap: Overlap
                          position: Position
                          visibility: Visibility
                      legend:
                        To: Legend
                        Type: Map
                        Schema:
                          height: Height
                          position: Position
                          visibility: Visibility
                          width: Width
                      tooltip:
                        To: Tooltip
                        Type: Map
                        Schema:
                          selected_tooltip_type: SelectedTooltipType
                          tooltip_visibility: TooltipVisibility
                      visual_palette:
                        To: VisualPalette
                        Type: Map
                        Schema:
                          chart_color: ChartColor
                      x_axis_display_options:
                        To: XAxisDisplayOptions
                        Type: Map
                        Schema:
                          axis_line_visibility: AxisLineVisibility
                          axis_offset: AxisOffset
                          grid_line_visibility: GridLineVisibility
                      x_axis_label_options:
                        To: XAxisLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      y_axis_display_options:
                        To: YAxisDisplayOptions
                        Type: Map
                        Schema:
                          axis_line_visibility: AxisLineVisibility
                          axis_offset: AxisOffset
                          grid_line_visibility: GridLineVisibility
                      y_axis_label_options:
                        To: YAxisLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                  column_hierarchies:
                    To: ColumnHierarchies
                    Type: List
                    Schema:
                      date_time_hierarchy:
                        To: DateTimeHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      explicit_hierarchy:
                        To: ExplicitHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      predefined_hierarchy:
                        To: PredefinedHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              table_visual:
                To: TableVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      field_options:
                        To: FieldOptions
                        Type: Map
                        Schema:
                          order: Order
                      paginated_report_options:
                        To: PaginatedReportOptions
                        Type: Map
                        Schema:
                          overflow_column_header_visibility: OverflowColumnHeaderVisibility
                          vertical_overflow_visibility: VerticalOverflowVisibility
                      table_options:
                        To: TableOptions
                        Type: Map
                        Schema:
                          orientation: Orientation
                      total_options:
                        To: TotalOptions
                        Type: Map
                        Schema:
                          custom_label: CustomLabel
                          placement: Placement
                          scroll_status: ScrollStatus
                          totals_visibility: TotalsVisibility
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              tree_map_visual:
                To: TreeMapVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      color_label_options:
                        To: ColorLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      color_scale:
                        To: ColorScale
                        Type: Map
                        Schema:
                          color_fill_type: ColorFillType
                      data_labels:
                        To: DataLabels
                        Type: Map
                        Schema:
                          category_label_visibility: CategoryLabelVisibility
                          label_color: LabelColor
                          label_content: LabelContent
                          measure_label_visibility: MeasureLabelVisibility
                          overlap: Overlap
                          position: Position
                          visibility: Visibility
                      group_label_options:
                        To: GroupLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      legend:
                        To: Legend
                        Type: Map
                        Schema:
                          height: Height
                          position: Position
                          visibility: Visibility
                          width: Width
                      size_label_options:
                        To: SizeLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      tooltip:
                        To: Tooltip
                        Type: Map
                        Schema:
                          selected_tooltip_type: SelectedTooltipType
                          tooltip_visibility: TooltipVisibility
                  column_hierarchies:
                    To: ColumnHierarchies
                    Type: List
                    Schema:
                      date_time_hierarchy:
                        To: DateTimeHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      explicit_hierarchy:
                        To: ExplicitHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      predefined_hierarchy:
                        To: PredefinedHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              waterfall_visual:
                To: WaterfallVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      category_axis_display_options:
                        To: CategoryAxisDisplayOptions
                        Type: Map
                        Schema:
                          axis_line_visibility: AxisLineVisibility
                          axis_offset: AxisOffset
                          grid_line_visibility: GridLineVisibility
                      category_axis_label_options:
                        To: CategoryAxisLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      data_labels:
                        To: DataLabels
                        Type: Map
                        Schema:
                          category_label_visibility: CategoryLabelVisibility
                          label_color: LabelColor
                          label_content: LabelContent
                          measure_label_visibility: MeasureLabelVisibility
                          overlap: Overlap
                          position: Position
                          visibility: Visibility
                      legend:
                        To: Legend
                        Type: Map
                        Schema:
                          height: Height
                          position: Position
                          visibility: Visibility
                          width: Width
                      primary_y_axis_display_options:
                        To: PrimaryYAxisDisplayOptions
                        Type: Map
                        Schema:
                          axis_line_visibility: AxisLineVisibility
                          axis_offset: AxisOffset
                          grid_line_visibility: GridLineVisibility
                      primary_y_axis_label_options:
                        To: PrimaryYAxisLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      visual_palette:
                        To: VisualPalette
                        Type: Map
                        Schema:
                          chart_color: ChartColor
                      waterfall_chart_options:
                        To: WaterfallChartOptions
                        Type: Map
                        Schema:
                          total_bar_label: TotalBarLabel
                  column_hierarchies:
                    To: ColumnHierarchies
                    Type: List
                    Schema:
                      date_time_hierarchy:
                        To: DateTimeHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      explicit_hierarchy:
                        To: ExplicitHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      predefined_hierarchy:
                        To: PredefinedHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
              word_cloud_visual:
                To: WordCloudVisual
                Type: Map
                Schema:
                  actions:
                    To: Actions
                    Type: List
                    Schema:
                      custom_action_id: CustomActionId
                      name: Name
                      status: Status
                      trigger: Trigger
                  chart_configuration:
                    To: ChartConfiguration
                    Type: Map
                    Schema:
                      category_label_options:
                        To: CategoryLabelOptions
                        Type: Map
                        Schema:
                          sort_icon_visibility: SortIconVisibility
                          visibility: Visibility
                      word_cloud_options:
                        To: WordCloudOptions
                        Type: Map
                        Schema:
                          cloud_layout: CloudLayout
                          maximum_string_length: MaximumStringLength
                          word_casing: WordCasing
                          word_orientation: WordOrientation
                          word_padding: WordPadding
                          word_scaling: WordScaling
                  column_hierarchies:
                    To: ColumnHierarchies
                    Type: List
                    Schema:
                      date_time_hierarchy:
                        To: DateTimeHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      explicit_hierarchy:
                        To: ExplicitHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                      predefined_hierarchy:
                        To: PredefinedHierarchy
                        Type: Map
                        Schema:
                          hierarchy_id: HierarchyId
                  subtitle:
                    To: Subtitle
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  title:
                    To: Title
                    Type: Map
                    Schema:
                      format_text:
                        To: FormatText
                        Type: Map
                        Schema:
                          plain_text: PlainText
                          rich_text: RichText
                      visibility: Visibility
                  visual_id: VisualId
  name: Name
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
      source_analysis:
        To: SourceAnalysis
        Type: Map
        Schema:
          arn: Arn
          data_set_references:
            To: DataSetReferences
            Type: List
            Schema:
              data_set_arn: DataSetArn
              data_set_placeholder: DataSetPlaceholder
      source_template:
        To: SourceTemplate
        Type: Map
        Schema:
          arn: Arn
  tags: {To: Tags, Handler: tags_dict_to_list}
  template_id: TemplateId
  version_description: VersionDescription
Set:
  AwsAccountId: 'given(self.aws_account_id) ? null : account'
Attributes:
  arn: Arn
  created_time: CreatedTime
  last_updated_time: LastUpdatedTime
# Unmapped: definition.analysis_defaults.default_new_sheet_configuration.interactive_layout_configuration, definition.analysis_defaults.default_new_sheet_configuration.paginated_layout_configuration, definition.column_configurations.format_configuration.date_time_format_configuration.numeric_format_configuration.currency_display_format_configuration.decimal_places_configuration, definition.column_configurations.format_configuration.date_time_format_configuration.numeric_format_configuration.currency_display_format_configuration.negative_value_configuration, definition.column_configurations.format_configuration.date_time_format_configuration.numeric_format_configuration.currency_display_format_configuration.null_value_format_configuration, definition.column_configurations.format_configuration.date_time_format_configuration.numeric_format_configuration.currency_display_format_configuration.separator_configuration, definition.column_configurations.format_configuration.date_time_format_configuration.numeric_format_configuration.number_display_format_configuration.decimal_places_configuration, definition.column_configurations.format_configuration.date_time_format_configuration.numeric_format_configuration.number_display_format_configuration.negative_value_configuration, definition.column_configurations.format_configuration.date_time_format_configuration.numeric_format_configuration.number_display_format_configuration.null_value_format_configuration, definition.column_configurations.format_configuration.date_time_format_configuration.numeric_format_configuration.number_display_format_configuration.separator_configuration, definition.column_configurations.format_configuration.date_time_format_configuration.numeric_format_configuration.percentage_display_format_configuration.decimal_places_configuration, definition.column_configurations.format_configuration.date_time_format_configuration.numeric_format_configuration.percentage_display_format_configuration.negative_value_configuration, definition.column_configurations.format_configuration.date_time_format_configuration.numeric_format_configuration.percentage_display_format_configuration.null_value_format_configuration, definition.column_configurations.format_configuration.date_time_format_configuration.numeric_format_configuration.percentage_display_format_configuration.separator_configuration, definition.column_configurations.format_configuration.number_format_configuration, definition.column_configurations.format_configuration.string_format_configuration.numeric_format_configuration.currency_display_format_configuration.decimal_places_configuration, definition.column_configurations.format_configuration.string_format_configuration.numeric_format_configuration.currency_display_format_configuration.negative_value_configuration, definition.column_configurations.format_configuration.string_format_configuration.numeric_format_configuration.currency_display_format_configuration.null_value_format_configuration, definition.column_configurations.format_configuration.string_format_configuration.numeric_format_configuration.currency_display_format_configuration.separator_configuration, definition.column_configurations.format_configuration.string_format_configuration.numeric_format_configuration.number_display_format_configuration.decimal_places_configuration, definition.column_configurations.format_configuration.string_format_configuration.numeric_format_configuration.number_display_format_configuration.negative_value_configuration, definition.column_configurations.format_configuration.string_format_configuration.numeric_format_configuration.number_display_format_configuration.null_value_format_configuration, definition.column_configurations.format_configuration.string_format_configuration.numeric_format_configuration.number_display_format_configuration.separator_configuration, definition.column_configurations.format_configuration.string_format_configuration.numeric_format_configuration.percentage_display_format_configuration.decimal_places_configuration, definition.column_configurations.format_configuration.string_format_configuration.numeric_format_configuration.percentage_display_format_configuration.negative_value_configuration, definition.column_configurations.format_configuration.string_format_configuration.numeric_format_configuration.percentage_display_format_configuration.null_value_format_configuration, definition.column_configurations.format_configuration.string_format_configuration.numeric_format_configuration.percentage_display_format_configuration.separator_configuration, definition.filter_groups.filters.numeric_equality_filter.aggregation_function.numerical_aggregation_function.percentile_aggregation, definition.filter_groups.filters.numeric_range_filter.aggregation_function.numerical_aggregation_function.percentile_aggregation, definition.filter_groups.filters.top_bottom_filter.aggregation_sort_configuration.aggregation_function.numerical_aggregation_function, definition.parameters_declarations, definition.sheets.filter_controls.date_time_picker.display_options.title_options.font_configuration, definition.sheets.filter_controls.dropdown.cascading_control_configuration.source_controls.column_to_match, definition.sheets.filter_controls.dropdown.display_options.title_options.font_configuration, definition.sheets.filter_controls.list.cascading_control_configuration.source_controls.column_to_match, definition.sheets.filter_controls.list.display_options.title_options.font_configuration, definition.sheets.filter_controls.relative_date_time.display_options.title_options.font_configuration, definition.sheets.filter_controls.slider.display_options.title_options.font_configuration, definition.sheets.filter_controls.text_area.display_options.title_options.font_configuration, definition.sheets.filter_controls.text_field.display_options.title_options.font_configuration, definition.sheets.layouts.configuration.free_form_layout.canvas_size_options, definition.sheets.layouts.configuration.free_form_layout.elements.background_style, definition.sheets.layouts.configuration.free_form_layout.elements.border_style, definition.sheets.layouts.configuration.free_form_layout.elements.loading_animation, definition.sheets.layouts.configuration.free_form_layout.elements.rendering_rules, definition.sheets.layouts.configuration.free_form_layout.elements.selected_border_style, definition.sheets.layouts.configuration.grid_layout.canvas_size_options, definition.sheets.layouts.configuration.section_based_layout.body_sections.content, definition.sheets.layouts.configuration.section_based_layout.body_sections.page_break_configuration, definition.sheets.layouts.configuration.section_based_layout.body_sections.style, definition.sheets.layouts.configuration.section_based_layout.canvas_size_options, definition.sheets.layouts.configuration.section_based_layout.footer_sections.layout, definition.sheets.layouts.configuration.section_based_layout.footer_sections.style, definition.sheets.layouts.configuration.section_based_layout.header_sections.layout, definition.sheets.layouts.configuration.section_based_layout.header_sections.style, definition.sheets.parameter_controls.date_time_picker.display_options.title_options.font_configuration, definition.sheets.parameter_controls.dropdown.cascading_control_configuration.source_controls.column_to_match, definition.sheets.parameter_controls.dropdown.display_options.title_options.font_configuration, definition.sheets.parameter_controls.list.cascading_control_configuration.source_controls.column_to_match, definition.sheets.parameter_controls.list.display_options.title_options.font_configuration, definition.sheets.parameter_controls.slider.display_options.title_options.font_configuration, definition.sheets.parameter_controls.text_area.display_options.title_options.font_configuration, definition.sheets.parameter_controls.text_field.display_options.title_options.font_configuration, definition.sheets.sheet_control_layouts.configuration.grid_layout.canvas_size_options, definition.sheets.visuals.bar_chart_visual.actions.action_operations, definition.sheets.visuals.bar_chart_visual.chart_configuration.category_axis.data_options, definition.sheets.visuals.bar_chart_visual.chart_configuration.category_axis.scrollbar_options, definition.sheets.visuals.bar_chart_visual.chart_configuration.category_axis.tick_label_options, definition.sheets.visuals.bar_chart_visual.chart_configuration.category_label_options.axis_label_options, definition.sheets.visuals.bar_chart_visual.chart_configuration.color_label_options.axis_label_options, definition.sheets.visuals.bar_chart_visual.chart_configuration.contribution_analysis_defaults.contributor_dimensions, definition.sheets.visuals.bar_chart_visual.chart_configuration.data_labels.data_label_types, definition.sheets.visuals.bar_chart_visual.chart_configuration.data_labels.label_font_configuration, definition.sheets.visuals.bar_chart_visual.chart_configuration.field_wells, definition.sheets.visuals.bar_chart_visual.chart_configuration.legend.title, definition.sheets.visuals.bar_chart_visual.chart_configuration.reference_lines, definition.sheets.visuals.bar_chart_visual.chart_configuration.small_multiples_options.panel_configuration, definition.sheets.visuals.bar_chart_visual.chart_configuration.sort_configuration, definition.sheets.visuals.bar_chart_visual.chart_configuration.tooltip.field_base_tooltip, definition.sheets.visuals.bar_chart_visual.chart_configuration.value_axis.data_options, definition.sheets.visuals.bar_chart_visual.chart_configuration.value_axis.scrollbar_options, definition.sheets.visuals.bar_chart_visual.chart_configuration.value_axis.tick_label_options, definition.sheets.visuals.bar_chart_visual.chart_configuration.value_label_options.axis_label_options, definition.sheets.visuals.bar_chart_visual.chart_configuration.visual_palette.color_map, definition.sheets.visuals.bar_chart_visual.column_hierarchies.date_time_hierarchy.drill_down_filters, definition.sheets.visuals.bar_chart_visual.column_hierarchies.explicit_hierarchy.columns, definition.sheets.visuals.bar_chart_visual.column_hierarchies.explicit_hierarchy.drill_down_filters, definition.sheets.visuals.bar_chart_visual.column_hierarchies.predefined_hierarchy.columns, definition.sheets.visuals.bar_chart_visual.column_hierarchies.predefined_hierarchy.drill_down_filters, definition.sheets.visuals.box_plot_visual.actions.action_operations, definition.sheets.visuals.box_plot_visual.chart_configuration.box_plot_options.style_options, definition.sheets.visuals.box_plot_visual.chart_configuration.category_axis.data_options, definition.sheets.visuals.box_plot_visual.chart_configuration.category_axis.scrollbar_options, definition.sheets.visuals.box_plot_visual.chart_configuration.category_axis.tick_label_options, definition.sheets.visuals.box_plot_visual.chart_configuration.category_label_options.axis_label_options, definition.sheets.visuals.box_plot_visual.chart_configuration.field_wells, definition.sheets.visuals.box_plot_visual.chart_configuration.legend.title, definition.sheets.visuals.box_plot_visual.chart_configuration.primary_y_axis_display_options.data_options, definition.sheets.visuals.box_plot_visual.chart_configuration.primary_y_axis_display_options.scrollbar_options, definition.sheets.visuals.box_plot_visual.chart_configuration.primary_y_axis_display_options.tick_label_options, definition.sheets.visuals.box_plot_visual.chart_configuration.primary_y_axis_label_options.axis_label_options, definition.sheets.visuals.box_plot_visual.chart_configuration.reference_lines, definition.sheets.visuals.box_plot_visual.chart_configuration.sort_configuration, definition.sheets.visuals.box_plot_visual.chart_configuration.tooltip.field_base_tooltip, definition.sheets.visuals.box_plot_visual.chart_configuration.visual_palette.color_map, definition.sheets.visuals.box_plot_visual.column_hierarchies.date_time_hierarchy.drill_down_filters, definition.sheets.visuals.box_plot_visual.column_hierarchies.explicit_hierarchy.columns, definition.sheets.visuals.box_plot_visual.column_hierarchies.explicit_hierarchy.drill_down_filters, definition.sheets.visuals.box_plot_visual.column_hierarchies.predefined_hierarchy.columns, definition.sheets.visuals.box_plot_visual.column_hierarchies.predefined_hierarchy.drill_down_filters, definition.sheets.visuals.combo_chart_visual.actions.action_operations, definition.sheets.visuals.combo_chart_visual.chart_configuration.bar_data_labels.data_label_types, definition.sheets.visuals.combo_chart_visual.chart_configuration.bar_data_labels.label_font_configuration, definition.sheets.visuals.combo_chart_visual.chart_configuration.category_axis.data_options, definition.sheets.visuals.combo_chart_visual.chart_configuration.category_axis.scrollbar_options, definition.sheets.visuals.combo_chart_visual.chart_configuration.category_axis.tick_label_options, definition.sheets.visuals.combo_chart_visual.chart_configuration.category_label_options.axis_label_options, definition.sheets.visuals.combo_chart_visual.chart_configuration.color_label_options.axis_label_options, definition.sheets.visuals.combo_chart_visual.chart_configuration.field_wells, definition.sheets.visuals.combo_chart_visual.chart_configuration.legend.title, definition.sheets.visuals.combo_chart_visual.chart_configuration.line_data_labels.data_label_types, definition.sheets.visuals.combo_chart_visual.chart_configuration.line_data_labels.label_font_configuration, definition.sheets.visuals.combo_chart_visual.chart_configuration.primary_y_axis_display_options.data_options, definition.sheets.visuals.combo_chart_visual.chart_configuration.primary_y_axis_display_options.scrollbar_options, definition.sheets.visuals.combo_chart_visual.chart_configuration.primary_y_axis_display_options.tick_label_options, definition.sheets.visuals.combo_chart_visual.chart_configuration.primary_y_axis_label_options.axis_label_options, definition.sheets.visuals.combo_chart_visual.chart_configuration.reference_lines, definition.sheets.visuals.combo_chart_visual.chart_configuration.secondary_y_axis_display_options.data_options, definition.sheets.visuals.combo_chart_visual.chart_configuration.secondary_y_axis_display_options.scrollbar_options, definition.sheets.visuals.combo_chart_visual.chart_configuration.secondary_y_axis_display_options.tick_label_options, definition.sheets.visuals.combo_chart_visual.chart_configuration.secondary_y_axis_label_options.axis_label_options, definition.sheets.visuals.combo_chart_visual.chart_configuration.sort_configuration, definition.sheets.visuals.combo_chart_visual.chart_configuration.tooltip.field_base_tooltip, definition.sheets.visuals.combo_chart_visual.chart_configuration.visual_palette.color_map, definition.sheets.visuals.combo_chart_visual.column_hierarchies.date_time_hierarchy.drill_down_filters, definition.sheets.visuals.combo_chart_visual.column_hierarchies.explicit_hierarchy.columns, definition.sheets.visuals.combo_chart_visual.column_hierarchies.explicit_hierarchy.drill_down_filters, definition.sheets.visuals.combo_chart_visual.column_hierarchies.predefined_hierarchy.columns, definition.sheets.visuals.combo_chart_visual.column_hierarchies.predefined_hierarchy.drill_down_filters, definition.sheets.visuals.custom_content_visual.actions.action_operations, definition.sheets.visuals.empty_visual.actions.action_operations, definition.sheets.visuals.filled_map_visual.actions.action_operations, definition.sheets.visuals.filled_map_visual.chart_configuration.field_wells, definition.sheets.visuals.filled_map_visual.chart_configuration.legend.title, definition.sheets.visuals.filled_map_visual.chart_configuration.sort_configuration, definition.sheets.visuals.filled_map_visual.chart_configuration.tooltip.field_base_tooltip, definition.sheets.visuals.filled_map_visual.chart_configuration.window_options.bounds, definition.sheets.visuals.filled_map_visual.column_hierarchies.date_time_hierarchy.drill_down_filters, definition.sheets.visuals.filled_map_visual.column_hierarchies.explicit_hierarchy.columns, definition.sheets.visuals.filled_map_visual.column_hierarchies.explicit_hierarchy.drill_down_filters, definition.sheets.visuals.filled_map_visual.column_hierarchies.predefined_hierarchy.columns, definition.sheets.visuals.filled_map_visual.column_hierarchies.predefined_hierarchy.drill_down_filters, definition.sheets.visuals.filled_map_visual.conditional_formatting, definition.sheets.visuals.funnel_chart_visual.actions.action_operations, definition.sheets.visuals.funnel_chart_visual.chart_configuration.category_label_options.axis_label_options, definition.sheets.visuals.funnel_chart_visual.chart_configuration.data_label_options.label_font_configuration, definition.sheets.visuals.funnel_chart_visual.chart_configuration.field_wells, definition.sheets.visuals.funnel_chart_visual.chart_configuration.sort_configuration, definition.sheets.visuals.funnel_chart_visual.chart_configuration.tooltip.field_base_tooltip, definition.sheets.visuals.funnel_chart_visual.chart_configuration.value_label_options.axis_label_options, definition.sheets.visuals.funnel_chart_visual.chart_configuration.visual_palette.color_map, definition.sheets.visuals.funnel_chart_visual.column_hierarchies.date_time_hierarchy.drill_down_filters, definition.sheets.visuals.funnel_chart_visual.column_hierarchies.explicit_hierarchy.columns, definition.sheets.visuals.funnel_chart_visual.column_hierarchies.explicit_hierarchy.drill_down_filters, definition.sheets.visuals.funnel_chart_visual.column_hierarchies.predefined_hierarchy.columns, definition.sheets.visuals.funnel_chart_visual.column_hierarchies.predefined_hierarchy.drill_down_filters, definition.sheets.visuals.gauge_chart_visual.actions.action_operations, definition.sheets.visuals.gauge_chart_visual.chart_configuration.data_labels.data_label_types, definition.sheets.visuals.gauge_chart_visual.chart_configuration.data_labels.label_font_configuration, definition.sheets.visuals.gauge_chart_visual.chart_configuration.field_wells, definition.sheets.visuals.gauge_chart_visual.chart_configuration.gauge_chart_options.arc, definition.sheets.visuals.gauge_chart_visual.chart_configuration.gauge_chart_options.arc_axis, definition.sheets.visuals.gauge_chart_visual.chart_configuration.gauge_chart_options.comparison, definition.sheets.visuals.gauge_chart_visual.chart_configuration.gauge_chart_options.primary_value_font_configuration, definition.sheets.visuals.gauge_chart_visual.chart_configuration.tooltip, definition.sheets.visuals.gauge_chart_visual.chart_configuration.visual_palette.color_map, definition.sheets.visuals.gauge_chart_visual.conditional_formatting, definition.sheets.visuals.geospatial_map_visual.actions.action_operations, definition.sheets.visuals.geospatial_map_visual.chart_configuration.field_wells, definition.sheets.visuals.geospatial_map_visual.chart_configuration.legend.title, definition.sheets.visuals.geospatial_map_visual.chart_configuration.point_style_options.cluster_marker_configuration, definition.sheets.visuals.geospatial_map_visual.chart_configuration.tooltip.field_base_tooltip, definition.sheets.visuals.geospatial_map_visual.chart_configuration.visual_palette.color_map, definition.sheets.visuals.geospatial_map_visual.chart_configuration.window_options.bounds, definition.sheets.visuals.geospatial_map_visual.column_hierarchies.date_time_hierarchy.drill_down_filters, definition.sheets.visuals.geospatial_map_visual.column_hierarchies.explicit_hierarchy.columns, definition.sheets.visuals.geospatial_map_visual.column_hierarchies.explicit_hierarchy.drill_down_filters, definition.sheets.visuals.geospatial_map_visual.column_hierarchies.predefined_hierarchy.columns, definition.sheets.visuals.geospatial_map_visual.column_hierarchies.predefined_hierarchy.drill_down_filters, definition.sheets.visuals.heat_map_visual.actions.action_operations, definition.sheets.visuals.heat_map_visual.chart_configuration.color_scale.colors, definition.sheets.visuals.heat_map_visual.chart_configuration.color_scale.null_value_color, definition.sheets.visuals.heat_map_visual.chart_configuration.column_label_options.axis_label_options, definition.sheets.visuals.heat_map_visual.chart_configuration.data_labels.data_label_types, definition.sheets.visuals.heat_map_visual.chart_configuration.data_labels.label_font_configuration, definition.sheets.visuals.heat_map_visual.chart_configuration.field_wells, definition.sheets.visuals.heat_map_visual.chart_configuration.legend.title, definition.sheets.visuals.heat_map_visual.chart_configuration.row_label_options.axis_label_options, definition.sheets.visuals.heat_map_visual.chart_configuration.sort_configuration, definition.sheets.visuals.heat_map_visual.chart_configuration.tooltip.field_base_tooltip, definition.sheets.visuals.heat_map_visual.column_hierarchies.date_time_hierarchy.drill_down_filters, definition.sheets.visuals.heat_map_visual.column_hierarchies.explicit_hierarchy.columns, definition.sheets.visuals.heat_map_visual.column_hierarchies.explicit_hierarchy.drill_down_filters, definition.sheets.visuals.heat_map_visual.column_hierarchies.predefined_hierarchy.columns, definition.sheets.visuals.heat_map_visual.column_hierarchies.predefined_hierarchy.drill_down_filters, definition.sheets.visuals.histogram_visual.actions.action_operations, definition.sheets.visuals.histogram_visual.chart_configuration.bin_options.bin_count, definition.sheets.visuals.histogram_visual.chart_configuration.bin_options.bin_width, definition.sheets.visuals.histogram_visual.chart_configuration.data_labels.data_label_types, definition.sheets.visuals.histogram_visual.chart_configuration.data_labels.label_font_configuration, definition.sheets.visuals.histogram_visual.chart_configuration.field_wells, definition.sheets.visuals.histogram_visual.chart_configuration.tooltip.field_base_tooltip, definition.sheets.visuals.histogram_visual.chart_configuration.visual_palette.color_map, definition.sheets.visuals.histogram_visual.chart_configuration.x_axis_display_options.data_options, definition.sheets.visuals.histogram_visual.chart_configuration.x_axis_display_options.scrollbar_options, definition.sheets.visuals.histogram_visual.chart_configuration.x_axis_display_options.tick_label_options, definition.sheets.visuals.histogram_visual.chart_configuration.x_axis_label_options.axis_label_options, definition.sheets.visuals.histogram_visual.chart_configuration.y_axis_display_options.data_options, definition.sheets.visuals.histogram_visual.chart_configuration.y_axis_display_options.scrollbar_options, definition.sheets.visuals.histogram_visual.chart_configuration.y_axis_display_options.tick_label_options, definition.sheets.visuals.insight_visual.actions.action_operations, definition.sheets.visuals.insight_visual.insight_configuration.computation, definition.sheets.visuals.kpi_visual.actions.action_operations, definition.sheets.visuals.kpi_visual.chart_configuration.field_wells, definition.sheets.visuals.kpi_visual.chart_configuration.kpi_options.comparison, definition.sheets.visuals.kpi_visual.chart_configuration.kpi_options.primary_value_font_configuration, definition.sheets.visuals.kpi_visual.chart_configuration.kpi_options.progress_bar, definition.sheets.visuals.kpi_visual.chart_configuration.kpi_options.secondary_value, definition.sheets.visuals.kpi_visual.chart_configuration.kpi_options.secondary_value_font_configuration, definition.sheets.visuals.kpi_visual.chart_configuration.kpi_options.sparkline, definition.sheets.visuals.kpi_visual.chart_configuration.kpi_options.trend_arrows, definition.sheets.visuals.kpi_visual.chart_configuration.kpi_options.visual_layout_options, definition.sheets.visuals.kpi_visual.chart_configuration.sort_configuration, definition.sheets.visuals.kpi_visual.column_hierarchies.date_time_hierarchy.drill_down_filters, definition.sheets.visuals.kpi_visual.column_hierarchies.explicit_hierarchy.columns, definition.sheets.visuals.kpi_visual.column_hierarchies.explicit_hierarchy.drill_down_filters, definition.sheets.visuals.kpi_visual.column_hierarchies.predefined_hierarchy.columns, definition.sheets.visuals.kpi_visual.column_hierarchies.predefined_hierarchy.drill_down_filters, definition.sheets.visuals.kpi_visual.conditional_formatting, definition.sheets.visuals.line_chart_visual.actions.action_operations, definition.sheets.visuals.line_chart_visual.chart_configuration.contribution_analysis_defaults.contributor_dimensions, definition.sheets.visuals.line_chart_visual.chart_configuration.data_labels.data_label_types, definition.sheets.visuals.line_chart_visual.chart_configuration.data_labels.label_font_configuration, definition.sheets.visuals.line_chart_visual.chart_configuration.default_series_settings.line_style_settings, definition.sheets.visuals.line_chart_visual.chart_configuration.default_series_settings.marker_style_settings, definition.sheets.visuals.line_chart_visual.chart_configuration.field_wells, definition.sheets.visuals.line_chart_visual.chart_configuration.forecast_configurations, definition.sheets.visuals.line_chart_visual.chart_configuration.legend.title, definition.sheets.visuals.line_chart_visual.chart_configuration.primary_y_axis_display_options, definition.sheets.visuals.line_chart_visual.chart_configuration.primary_y_axis_label_options.axis_label_options, definition.sheets.visuals.line_chart_visual.chart_configuration.reference_lines, definition.sheets.visuals.line_chart_visual.chart_configuration.secondary_y_axis_display_options, definition.sheets.visuals.line_chart_visual.chart_configuration.secondary_y_axis_label_options.axis_label_options, definition.sheets.visuals.line_chart_visual.chart_configuration.series, definition.sheets.visuals.line_chart_visual.chart_configuration.small_multiples_options.panel_configuration, definition.sheets.visuals.line_chart_visual.chart_configuration.sort_configuration, definition.sheets.visuals.line_chart_visual.chart_configuration.tooltip.field_base_tooltip, definition.sheets.visuals.line_chart_visual.chart_configuration.visual_palette.color_map, definition.sheets.visuals.line_chart_visual.chart_configuration.x_axis_display_options.data_options, definition.sheets.visuals.line_chart_visual.chart_configuration.x_axis_display_options.scrollbar_options, definition.sheets.visuals.line_chart_visual.chart_configuration.x_axis_display_options.tick_label_options, definition.sheets.visuals.line_chart_visual.chart_configuration.x_axis_label_options.axis_label_options, definition.sheets.visuals.line_chart_visual.column_hierarchies.date_time_hierarchy.drill_down_filters, definition.sheets.visuals.line_chart_visual.column_hierarchies.explicit_hierarchy.columns, definition.sheets.visuals.line_chart_visual.column_hierarchies.explicit_hierarchy.drill_down_filters, definition.sheets.visuals.line_chart_visual.column_hierarchies.predefined_hierarchy.columns, definition.sheets.visuals.line_chart_visual.column_hierarchies.predefined_hierarchy.drill_down_filters, definition.sheets.visuals.pie_chart_visual.actions.action_operations, definition.sheets.visuals.pie_chart_visual.chart_configuration.category_label_options.axis_label_options, definition.sheets.visuals.pie_chart_visual.chart_configuration.contribution_analysis_defaults.contributor_dimensions, definition.sheets.visuals.pie_chart_visual.chart_configuration.data_labels.data_label_types, definition.sheets.visuals.pie_chart_visual.chart_configuration.data_labels.label_font_configuration, definition.sheets.visuals.pie_chart_visual.chart_configuration.donut_options, definition.sheets.visuals.pie_chart_visual.chart_configuration.field_wells, definition.sheets.visuals.pie_chart_visual.chart_configuration.legend.title, definition.sheets.visuals.pie_chart_visual.chart_configuration.small_multiples_options.panel_configuration, definition.sheets.visuals.pie_chart_visual.chart_configuration.sort_configuration, definition.sheets.visuals.pie_chart_visual.chart_configuration.tooltip.field_base_tooltip, definition.sheets.visuals.pie_chart_visual.chart_configuration.value_label_options.axis_label_options, definition.sheets.visuals.pie_chart_visual.chart_configuration.visual_palette.color_map, definition.sheets.visuals.pie_chart_visual.column_hierarchies.date_time_hierarchy.drill_down_filters, definition.sheets.visuals.pie_chart_visual.column_hierarchies.explicit_hierarchy.columns, definition.sheets.visuals.pie_chart_visual.column_hierarchies.explicit_hierarchy.drill_down_filters, definition.sheets.visuals.pie_chart_visual.column_hierarchies.predefined_hierarchy.columns, definition.sheets.visuals.pie_chart_visual.column_hierarchies.predefined_hierarchy.drill_down_filters, definition.sheets.visuals.pivot_table_visual.actions.action_operations, definition.sheets.visuals.pivot_table_visual.chart_configuration.field_options, definition.sheets.visuals.pivot_table_visual.chart_configuration.field_wells, definition.sheets.visuals.pivot_table_visual.chart_configuration.sort_configuration, definition.sheets.visuals.pivot_table_visual.chart_configuration.table_options.cell_style, definition.sheets.visuals.pivot_table_visual.chart_configuration.table_options.column_header_style, definition.sheets.visuals.pivot_table_visual.chart_configuration.table_options.row_alternate_color_options, definition.sheets.visuals.pivot_table_visual.chart_configuration.table_options.row_field_names_style, definition.sheets.visuals.pivot_table_visual.chart_configuration.table_options.row_header_style, definition.sheets.visuals.pivot_table_visual.chart_configuration.total_options, definition.sheets.visuals.pivot_table_visual.conditional_formatting, definition.sheets.visuals.radar_chart_visual.actions.action_operations, definition.sheets.visuals.radar_chart_visual.chart_configuration.base_series_settings, definition.sheets.visuals.radar_chart_visual.chart_configuration.category_axis.data_options, definition.sheets.visuals.radar_chart_visual.chart_configuration.category_axis.scrollbar_options, definition.sheets.visuals.radar_chart_visual.chart_configuration.category_axis.tick_label_options, definition.sheets.visuals.radar_chart_visual.chart_configuration.category_label_options.axis_label_options, definition.sheets.visuals.radar_chart_visual.chart_configuration.color_axis.data_options, definition.sheets.visuals.radar_chart_visual.chart_configuration.color_axis.scrollbar_options, definition.sheets.visuals.radar_chart_visual.chart_configuration.color_axis.tick_label_options, definition.sheets.visuals.radar_chart_visual.chart_configuration.color_label_options.axis_label_options, definition.sheets.visuals.radar_chart_visual.chart_configuration.field_wells, definition.sheets.visuals.radar_chart_visual.chart_configuration.legend.title, definition.sheets.visuals.radar_chart_visual.chart_configuration.sort_configuration, definition.sheets.visuals.radar_chart_visual.chart_configuration.visual_palette.color_map, definition.sheets.visuals.radar_chart_visual.column_hierarchies.date_time_hierarchy.drill_down_filters, definition.sheets.visuals.radar_chart_visual.column_hierarchies.explicit_hierarchy.columns, definition.sheets.visuals.radar_chart_visual.column_hierarchies.explicit_hierarchy.drill_down_filters, definition.sheets.visuals.radar_chart_visual.column_hierarchies.predefined_hierarchy.columns, definition.sheets.visuals.radar_chart_visual.column_hierarchies.predefined_hierarchy.drill_down_filters, definition.sheets.visuals.sankey_diagram_visual.actions.action_operations, definition.sheets.visuals.sankey_diagram_visual.chart_configuration.data_labels.data_label_types, definition.sheets.visuals.sankey_diagram_visual.chart_configuration.data_labels.label_font_configuration, definition.sheets.visuals.sankey_diagram_visual.chart_configuration.field_wells, definition.sheets.visuals.sankey_diagram_visual.chart_configuration.sort_configuration, definition.sheets.visuals.scatter_plot_visual.actions.action_operations, definition.sheets.visuals.scatter_plot_visual.chart_configuration.data_labels.data_label_types, definition.sheets.visuals.scatter_plot_visual.chart_configuration.data_labels.label_font_configuration, definition.sheets.visuals.scatter_plot_visual.chart_configuration.field_wells, definition.sheets.visuals.scatter_plot_visual.chart_configuration.legend.title, definition.sheets.visuals.scatter_plot_visual.chart_configuration.tooltip.field_base_tooltip, definition.sheets.visuals.scatter_plot_visual.chart_configuration.visual_palette.color_map, definition.sheets.visuals.scatter_plot_visual.chart_configuration.x_axis_display_options.data_options, definition.sheets.visuals.scatter_plot_visual.chart_configuration.x_axis_display_options.scrollbar_options, definition.sheets.visuals.scatter_plot_visual.chart_configuration.x_axis_display_options.tick_label_options, definition.sheets.visuals.scatter_plot_visual.chart_configuration.x_axis_label_options.axis_label_options, definition.sheets.visuals.scatter_plot_visual.chart_configuration.y_axis_display_options.data_options, definition.sheets.visuals.scatter_plot_visual.chart_configuration.y_axis_display_options.scrollbar_options, definition.sheets.visuals.scatter_plot_visual.chart_configuration.y_axis_display_options.tick_label_options, definition.sheets.visuals.scatter_plot_visual.chart_configuration.y_axis_label_options.axis_label_options, definition.sheets.visuals.scatter_plot_visual.column_hierarchies.date_time_hierarchy.drill_down_filters, definition.sheets.visuals.scatter_plot_visual.column_hierarchies.explicit_hierarchy.columns, definition.sheets.visuals.scatter_plot_visual.column_hierarchies.explicit_hierarchy.drill_down_filters, definition.sheets.visuals.scatter_plot_visual.column_hierarchies.predefined_hierarchy.columns, definition.sheets.visuals.scatter_plot_visual.column_hierarchies.predefined_hierarchy.drill_down_filters, definition.sheets.visuals.table_visual.actions.action_operations, definition.sheets.visuals.table_visual.chart_configuration.field_options.selected_field_options, definition.sheets.visuals.table_visual.chart_configuration.field_wells, definition.sheets.visuals.table_visual.chart_configuration.sort_configuration, definition.sheets.visuals.table_visual.chart_configuration.table_inline_visualizations, definition.sheets.visuals.table_visual.chart_configuration.table_options.cell_style, definition.sheets.visuals.table_visual.chart_configuration.table_options.header_style, definition.sheets.visuals.table_visual.chart_configuration.table_options.row_alternate_color_options, definition.sheets.visuals.table_visual.chart_configuration.total_options.total_cell_style, definition.sheets.visuals.table_visual.conditional_formatting, definition.sheets.visuals.tree_map_visual.actions.action_operations, definition.sheets.visuals.tree_map_visual.chart_configuration.color_label_options.axis_label_options, definition.sheets.visuals.tree_map_visual.chart_configuration.color_scale.colors, definition.sheets.visuals.tree_map_visual.chart_configuration.color_scale.null_value_color, definition.sheets.visuals.tree_map_visual.chart_configuration.data_labels.data_label_types, definition.sheets.visuals.tree_map_visual.chart_configuration.data_labels.label_font_configuration, definition.sheets.visuals.tree_map_visual.chart_configuration.field_wells, definition.sheets.visuals.tree_map_visual.chart_configuration.group_label_options.axis_label_options, definition.sheets.visuals.tree_map_visual.chart_configuration.legend.title, definition.sheets.visuals.tree_map_visual.chart_configuration.size_label_options.axis_label_options, definition.sheets.visuals.tree_map_visual.chart_configuration.sort_configuration, definition.sheets.visuals.tree_map_visual.chart_configuration.tooltip.field_base_tooltip, definition.sheets.visuals.tree_map_visual.column_hierarchies.date_time_hierarchy.drill_down_filters, definition.sheets.visuals.tree_map_visual.column_hierarchies.explicit_hierarchy.columns, definition.sheets.visuals.tree_map_visual.column_hierarchies.explicit_hierarchy.drill_down_filters, definition.sheets.visuals.tree_map_visual.column_hierarchies.predefined_hierarchy.columns, definition.sheets.visuals.tree_map_visual.column_hierarchies.predefined_hierarchy.drill_down_filters, definition.sheets.visuals.waterfall_visual.actions.action_operations, definition.sheets.visuals.waterfall_visual.chart_configuration.category_axis_display_options.data_options, definition.sheets.visuals.waterfall_visual.chart_configuration.category_axis_display_options.scrollbar_options, definition.sheets.visuals.waterfall_visual.chart_configuration.category_axis_display_options.tick_label_options, definition.sheets.visuals.waterfall_visual.chart_configuration.category_axis_label_options.axis_label_options, definition.sheets.visuals.waterfall_visual.chart_configuration.data_labels.data_label_types, definition.sheets.visuals.waterfall_visual.chart_configuration.data_labels.label_font_configuration, definition.sheets.visuals.waterfall_visual.chart_configuration.field_wells, definition.sheets.visuals.waterfall_visual.chart_configuration.legend.title, definition.sheets.visuals.waterfall_visual.chart_configuration.primary_y_axis_display_options.data_options, definition.sheets.visuals.waterfall_visual.chart_configuration.primary_y_axis_display_options.scrollbar_options, definition.sheets.visuals.waterfall_visual.chart_configuration.primary_y_axis_display_options.tick_label_options, definition.sheets.visuals.waterfall_visual.chart_configuration.primary_y_axis_label_options.axis_label_options, definition.sheets.visuals.waterfall_visual.chart_configuration.sort_configuration, definition.sheets.visuals.waterfall_visual.chart_configuration.visual_palette.color_map, definition.sheets.visuals.waterfall_visual.column_hierarchies.date_time_hierarchy.drill_down_filters, definition.sheets.visuals.waterfall_visual.column_hierarchies.explicit_hierarchy.columns, definition.sheets.visuals.waterfall_visual.column_hierarchies.explicit_hierarchy.drill_down_filters, definition.sheets.visuals.waterfall_visual.column_hierarchies.predefined_hierarchy.columns, definition.sheets.visuals.waterfall_visual.column_hierarchies.predefined_hierarchy.drill_down_filters, definition.sheets.visuals.word_cloud_visual.actions.action_operations, definition.sheets.visuals.word_cloud_visual.chart_configuration.category_label_options.axis_label_options, definition.sheets.visuals.word_cloud_visual.chart_configuration.field_wells, definition.sheets.visuals.word_cloud_visual.chart_configuration.sort_configuration, definition.sheets.visuals.word_cloud_visual.column_hierarchies.date_time_hierarchy.drill_down_filters, definition.sheets.visuals.word_cloud_visual.column_hierarchies.explicit_hierarchy.columns, definition.sheets.visuals.word_cloud_visual.column_hierarchies.explicit_hierarchy.drill_down_filters, definition.sheets.visuals.word_cloud_visual.column_hierarchies.predefined_hierarchy.columns, definition.sheets.visuals.word_cloud_visual.column_hierarchies.predefined_hierarchy.drill_down_filters
