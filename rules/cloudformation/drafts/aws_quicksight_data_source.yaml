Version: 1
Draft: true
ResourceType: {From: aws_quicksight_data_source, To: AWS::QuickSight::DataSource}
Properties:
  aws_account_id: AwsAccountId
  credentials:
    To: Credentials
    Type: Map
    Schema:
      copy_source_arn: CopySourceArn
      credential_pair:
        To: CredentialPair
        Type: Map
        Schema:
          password: {To: Password, Secret: true}
          username: Username
      secret_arn: SecretArn
  data_source_id: DataSourceId
  name: Name
  parameters:
    To: DataSourceParameters
    Type: Map
    Schema:
      amazon_elasticsearch:
        To: AmazonElasticsearchParameters
        Type: Map
        Schema:
          domain: Domain
      athena:
        To: AthenaParameters
        Type: Map
        Schema:
          work_group: WorkGroup
      aurora:
        To: AuroraParameters
        Type: Map
        Schema:
          database: Database
          host: Host
          port: Port
      aurora_postgresql:
        To: AuroraPostgreSqlParameters
        Type: Map
        Schema:
          database: Database
          host: Host
          port: Port
      databricks:
        To: DatabricksParameters
        Type: Map
        Schema:
          host: Host
          port: Port
          sql_endpoint_path: SqlEndpointPath
      maria_db:
        To: MariaDbParameters
        Type: Map
        Schema:
          database: Database
          host: Host
          port: Port
      mysql:
        To: MySqlParameters
        Type: Map
        Schema:
          database: Database
          host: Host
          port: Port
      oracle:
        To: OracleParameters
        Type: Map
        Schema:
          database: Database
          host: Host
          port: Port
      postgresql:
        To: PostgreSqlParameters
        Type: Map
        Schema:
          database: Database
          host: Host
          port: Port
      presto:
        To: PrestoParameters
        Type: Map
        Schema:
          catalog: Catalog
          host: Host
          port: Port
      rds:
        To: RdsParameters
        Type: Map
        Schema:
          database: Database
          instance_id: InstanceId
      redshift:
        To: RedshiftParameters
        Type: Map
        Schema:
          cluster_id: ClusterId
          database: Database
          host: Host
          port: Port
      s3:
        To: S3Parameters
        Type: Map
        Schema:
          manifest_file_location:
            To: ManifestFileLocation
            Type: Map
            Schema:
              bucket: Bucket
              key: Key
          role_arn: RoleArn
      snowflake:
        To: SnowflakeParameters
        Type: Map
        Schema:
          database: Database
          host: Host
          warehouse: Warehouse
      spark:
        To: SparkParameters
        Type: Map
        Schema:
          host: Host
          port: Port
      sql_server:
        To: SqlServerParameters
        Type: Map
        Schema:
          database: Database
          host: Host
          port: Port
      teradata:
        To: TeradataParameters
        Type: Map
        Schema:
          database: Database
          host: Host
          port: Port
  permission:
    To: Permissions
    Type: List
    Schema:
      actions: Actions
      principal: Principal
  ssl_properties:
    To: SslProperties
    Type: Map
    Schema:
      disable_ssl: DisableSsl
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: Type
  vpc_connection_properties:
    To: VpcConnectionProperties
    Type: Map
    Schema:
      vpc_connection_arn: VpcConnectionArn
Attributes:
  arn: Arn
# Unmapped: parameters.aws_iot_analytics, parameters.jira, parameters.service_now, parameters.twitter
