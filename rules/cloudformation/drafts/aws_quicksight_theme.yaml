Version: 1
Draft: true
ResourceType: {From: aws_quicksight_theme, To: AWS::QuickSight::Theme}
Properties:
  aws_account_id: AwsAccountId
  base_theme_id: BaseThemeId
  configuration:
    To: Configuration
    Type: Map
    Schema:
      data_color_palette:
        To: DataColorPalette
        Type: Map
        Schema:
          colors: Colors
          empty_fill_color: EmptyFillColor
          min_max_gradient: MinMaxGradient
      sheet:
        To: Sheet
        Type: Map
        Schema:
          tile:
            To: Tile
            Type: Map
            Schema:
              border:
                To: Border
                Type: Map
                Schema:
                  show: Show
          tile_layout:
            To: TileLayout
            Type: Map
            Schema:
              gutter:
                To: Gutter
                Type: Map
                Schema:
                  show: Show
              margin:
                To: Margin
                Type: Map
                Schema:
                  show: Show
      typography:
        To: Typography
        Type: Map
        Schema:
          font_families:
            To: FontFamilies
            Type: List
            Schema:
              font_family: FontFamily
      ui_color_palette:
        To: UIColorPalette
        Type: Map
        Schema:
          accent: Accent
          accent_foreground: AccentForeground
          danger: Danger
          danger_foreground: DangerForeground
          dimension: Dimension
          dimension_foreground: DimensionForeground
          measure: Measure
          measure_foreground: MeasureForeground
          primary_background: PrimaryBackground
          primary_foreground: PrimaryForeground
          secondary_background: SecondaryBackground
          secondary_foreground: SecondaryForeground
          success: Success
          success_foreground: SuccessForeground
          warning: Warning
          warning_foreground: WarningForeground
  name: Name
  permissions:
    To: Permissions
    Type: List
    Schema:
      actions: Actions
      principal: Principal
  tags: {To: Tags, Handler: tags_dict_to_list}
  theme_id: ThemeId
  version_description: VersionDescription
Set:
  AwsAccountId: 'given(self.aws_account_id) ? null : account'
Attributes:
  arn: Arn
  created_time: CreatedTime
  last_updated_time: LastUpdatedTime
