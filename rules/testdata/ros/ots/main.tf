resource "alicloud_ots_instance" "acl" {
  name               = "tables"
  description        = "Tables"
  resource_group_id  = "rg-1"
  instance_type      = "Capacity"
  network_type_acl   = ["VPC"]
  network_source_acl = ["TRUST_PROXY"]
  tags               = { env = "prod" }
}

resource "alicloud_ots_instance" "least" {
  name = "least"
}

resource "alicloud_ots_instance" "old" {
  name        = "older"
  description = "Older tables"
  accessed_by = "Vpc"
}

resource "alicloud_ots_instance_attachment" "old" {
  instance_name = alicloud_ots_instance.old.name
  vpc_name      = "main"
  vswitch_id    = "vsw-1"
}

resource "alicloud_ots_table" "events" {
  instance_name                 = alicloud_ots_instance.acl.name
  table_name                    = "events"
  time_to_live                  = -1
  max_version                   = 1
  deviation_cell_version_in_sec = "3600"
  primary_key {
    name = "id"
    type = "String"
  }
  defined_column {
    name = "size"
    type = "Integer"
  }
}

resource "alicloud_ots_search_index" "events" {
  instance_name = alicloud_ots_instance.acl.name
  table_name    = alicloud_ots_table.events.table_name
  index_name    = "by_size"
  schema {
    field_schema {
      field_name = "title"
      field_type = "Text"
      analyzer   = "MaxWord"
      index      = true
      is_array   = false
      store      = true
    }
    field_schema {
      field_name          = "size"
      field_type          = "Long"
      enable_sort_and_agg = true
    }
    index_setting {
      routing_fields = ["id"]
    }
    index_sort {
      sorter {
        sorter_type = "FieldSort"
        field_name  = "size"
        order       = "Desc"
        mode        = "Max"
      }
      sorter {
        order = "Asc"
      }
    }
  }
}
