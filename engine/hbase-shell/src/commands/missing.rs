//! The real shell's commands that biglab lacks. Knowing their names lets us say so, and not call them slips.

pub const NAMES: &str = "\
    normalize normalizer_switch normalizer_enabled is_in_maintenance_mode clear_slowlog_responses \
    close_region compaction_switch get_balancer_decisions get_balancer_rejections get_slowlog_responses \
    get_largelog_responses hbck_chore_run catalogjanitor_run catalogjanitor_switch catalogjanitor_enabled \
    cleaner_chore_run cleaner_chore_switch cleaner_chore_enabled compact_rs trace snapshot_cleanup_switch \
    snapshot_cleanup_enabled splitormerge_switch splitormerge_enabled clear_compaction_queues \
    clear_deadservers clear_block_cache stop_master regioninfo rit \
    list_decommissioned_regionservers decommission_regionservers recommission_regionserver \
    add_peer remove_peer list_peers enable_peer disable_peer set_peer_replicate_all set_peer_serial \
    set_peer_namespaces append_peer_namespaces remove_peer_namespaces set_peer_exclude_namespaces \
    append_peer_exclude_namespaces remove_peer_exclude_namespaces show_peer_tableCFs set_peer_tableCFs \
    set_peer_exclude_tableCFs append_peer_exclude_tableCFs remove_peer_exclude_tableCFs set_peer_bandwidth \
    list_replicated_tables append_peer_tableCFs remove_peer_tableCFs enable_table_replication \
    disable_table_replication get_peer_config list_peer_configs update_peer_config update_config update_all_config \
    set_quota list_quotas list_quota_table_sizes list_quota_snapshots list_snapshot_sizes enable_rpc_throttle \
    disable_rpc_throttle enable_exceed_throttle_quota disable_exceed_throttle_quota list_security_capabilities grant \
    revoke user_permission list_procedures list_locks add_labels list_labels set_auths get_auths clear_auths \
    set_visibility list_rsgroups get_rsgroup add_rsgroup remove_rsgroup balance_rsgroup move_servers_rsgroup \
    move_tables_rsgroup move_namespaces_rsgroup move_servers_tables_rsgroup move_servers_namespaces_rsgroup \
    get_server_rsgroup get_table_rsgroup remove_servers_rsgroup rename_rsgroup alter_rsgroup_config \
    show_rsgroup_config get_namespace_rsgroup";

pub fn contains(name: &str) -> bool {
    NAMES.split(' ').any(|missing| missing == name)
}
